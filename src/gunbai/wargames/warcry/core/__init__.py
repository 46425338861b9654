"""The rules of WarCry, as search runs them."""
