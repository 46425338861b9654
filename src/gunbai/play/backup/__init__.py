"""All of a profile as one file, and the merging of such a file into another profile."""
