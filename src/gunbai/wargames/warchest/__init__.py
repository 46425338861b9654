"""War Chest, by Trevor Benjamin and David Thompson."""
