"""Saihai's career: the chronicle, recruiting, the expedition, the puzzles and the overlord."""
