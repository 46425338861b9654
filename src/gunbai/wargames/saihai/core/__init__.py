"""The rules of Saihai."""
