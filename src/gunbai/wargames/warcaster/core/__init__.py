"""The rules of Warcaster that search runs. Lengths are in hundredths of an inch."""
