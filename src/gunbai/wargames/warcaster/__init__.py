"""Warcaster: Neo-Mechanika, on the measured table."""
