"""What the game is played with: its vocabulary, its data and its importers."""
