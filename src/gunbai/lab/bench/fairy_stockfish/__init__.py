"""Fairy-Stockfish as a yardstick for Saihai. It is no part of Gunbai: `make bench` fetches it."""
