"""The rules that search runs. Lengths are in millimetres."""
