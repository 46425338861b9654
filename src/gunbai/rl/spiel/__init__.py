"""The games as OpenSpiel's. Its contract for Python games is in its python_games.cc."""
