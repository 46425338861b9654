"""Matches between bots, balance reports, and `gunbai bench`."""
