"""WarCry, the card game: two armies, two decks each, and the best of three battles."""
