"""The published base set. Its ids begin with `wc_`, so that none takes the id of a player's own
card of the same name.
"""

from typing import Final

from gunbai.engine import schema
from gunbai.wargames.warcry.content.specs import Pack, Specs

FACTIONS: Final = {
    faction: schema.read_packaged(__package__, f"data/{faction}.toml", Pack).cards
    for faction in ("alliance", "hordes", "common")
}
BASE_SET: Final[Specs] = {key: card for cards in FACTIONS.values() for key, card in cards.items()}
