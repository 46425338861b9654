"""Reads a card's printed text into the vocabulary. `reading.py` is the way in."""
