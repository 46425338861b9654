"""All that the page can ask of one profile, by topic."""

from gunbai.play.methods import backups, career, coach, games, library, links, matches, packs
from gunbai.play.methods.registry import METHODS

__all__ = ["METHODS", "backups", "career", "coach", "games", "library", "links", "matches", "packs"]
