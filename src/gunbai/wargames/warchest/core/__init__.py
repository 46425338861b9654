"""War Chest's rules and evaluation."""
