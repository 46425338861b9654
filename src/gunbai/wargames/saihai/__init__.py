"""Saihai (采配): a chess-like battle on nine squares by nine, with a deck of orders."""
