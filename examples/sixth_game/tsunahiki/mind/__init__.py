"""What bots, the coach and the lab know of the game."""
