"""The hot code of the measured table: orders, their keys, and chance."""
