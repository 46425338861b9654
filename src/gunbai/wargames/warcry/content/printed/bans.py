"""What players may not play, and what it costs them more or less."""

from typing import Final

from gunbai.wargames.warcry.content.ability_specs import CountSpec, FilterSpec
from gunbai.wargames.warcry.content.printed.grammar import Phrase, require, same
from gunbai.wargames.warcry.content.printed.meanings import (
    Size,
    Step,
    Steps,
    Units,
    both,
    do,
    given,
    kind,
)
from gunbai.wargames.warcry.content.printed.nouns import plain_noun
from gunbai.wargames.warcry.content.printed.steps import ARMY_OF, FIGHTER_OF, FOE, IT, ROLL

_BOTH_FORMS: Final = "(cards? (or|and) abilit(y|ies)|abilit(y|ies) (or|and) cards?)"
_AS_CARDS: Final = "((action)? cards (from (their|your) hands?)?|from (their|your) hands?)"


def _banned(player: str, bans: tuple[str, ...]) -> Steps:
    return tuple(Step(ban, player=player) for ban in dict.fromkeys(bans))


def _banned_to_foe(bans: tuple[str, ...]) -> Steps:
    """None but a fighter plays these, whereas any unit may give a Support WarCry."""
    require({*bans} <= {"no_tactics", "no_tactic_cards"})
    return _banned("opponent", bans)


def _barred(player: str, cards: FilterSpec) -> Steps:
    return do("bar", player=player, cards=cards)


def _muzzled(*filters: FilterSpec) -> Steps:
    return tuple(step for cards in filters for step in do("muzzle", IT, cards=cards))


def _on_tactics(units: Units, amount: int, points: str | None) -> Steps:
    require(points != "spell")
    return do("surcharge", units, Size(amount))


def _on_spells(player: str | None, amount: int, points: str | None) -> Steps:
    require(points != "tactic")
    return do("spell_surcharge", None, Size(amount), player=player or "both")


Phrase(
    "ban",
    {
        f"support tactics? ({_BOTH_FORMS}|abilities|(or|and) support warcries)?": ("no_support",),
        f"combat tactics? {_AS_CARDS}": ("no_tactic_cards",),
        f"combat tactics? {_BOTH_FORMS}?": ("no_tactics",),
        f"warcries|warcry {_BOTH_FORMS}": ("no_warcries",),
        f"spells|spell {_BOTH_FORMS}": ("no_spells",),
        f"spells? {_AS_CARDS}": ("no_spell_cards",),
        f"reactions|reaction {_BOTH_FORMS}": ("no_reactions",),
        "tactics|(combat or support|support or combat) tactics": (
            "no_tactics",
            "no_support",
            "no_warcries",
        ),
    },
)
Phrase(
    "bans",
    {
        "(any)? (more|further|additional|other)? {ban}": same,
        "(any)? (more|further|additional|other)? "
        "{ban} (,? (or|and|nor)|,) {bans}": lambda first, more: first + more,
    },
)
Phrase(
    "barring",
    {
        "{player} may not (play|cast)": same,
        "(they|that player|enemy units) may not (play|cast)": "opponent",
        "((neither|no) player may|players may not) (play|cast)": "both",
    },
)
Phrase(
    "die", {"(the chosen|that) number": CountSpec("x:choose_number"), "the (roll|die rolled)": ROLL}
)
# What has no rule of its own, and is barred by a filter.
Phrase(
    "barrable",
    {
        "the named card|(action)? cards with that name": kind("from_hand", "named"),
        "(action)? cards with a die (number)? equal to (the chosen|that) number": kind(
            "from_hand", "die_is_x"
        ),
        "{sorts} (abilities)? printed on (their|your)? {head}": lambda sort, only: both(
            sort, given(plain_noun(only)) or kind("unit")
        ),
        "(?!support) {sorts} abilities(?! (or|and) cards| printed)": lambda sort: both(
            sort, FilterSpec(none=("from_hand",))
        ),
    },
)
# What follows "this unit may not play".
Phrase(
    "muzzle",
    {
        f"warcries|warcry {_BOTH_FORMS}": _muzzled(kind("warcry")),
        f"spells|spell {_BOTH_FORMS}": _muzzled(kind("spell")),
        "(?=warcry|spell) {sorts} cards(?! or| and)": lambda sort: _muzzled(
            both(sort, kind("from_hand"))
        ),
        "abilities (printed)? on its attachments": _muzzled(kind("attachment")),
        # That leaves it the abilities of its attachments, and its player their reactions (156).
        _BOTH_FORMS: _muzzled(
            FilterSpec(none=("attachment", "from_hand")),
            FilterSpec(all=("from_hand",), any=("tactic", "warcry")),
        ),
    },
)
Phrase(
    "dearer",
    {
        "{number} (additional|more)": same,
        "an additional {number}": same,
        "{number} less": lambda n: -n,
    },
)
Phrase("points", {"tactic points?": "tactic", "spell points?": "spell", "points?": None})
Phrase("to_play", {"{points?} (to (play|cast))? (, (to a)? minimum (of)? 0)?": same})
Phrase(
    "banning",
    {
        "{barring} {bans}": _banned,
        "{barring} (any)? {barrable}": _barred,
        "no {bans} may be (played|cast)": lambda bans: _banned("both", bans),
        "{bans} may not be (played|cast)": lambda bans: _banned("both", bans),
        "(the enemy|your enemy 's) unit may not play {bans}": _banned_to_foe,
        "{barring} (any)? combat tactics? (cards)? (from (their|"
        "your) hand)? with a die (number)? equal to {die}": lambda player, die: do(
            "bar_die", None, Size(1, die), player=player
        ),
        "your enemy may not play (any)? (tactic or reaction)? abilities "
        "printed on the enemy unit or (any of)? its attachments": do("silenced", FOE),
        "(all (of)?)? {whose} tactic cards ,? cost {dearer} {to_play}": lambda whose, n, points: (
            _on_tactics(ARMY_OF[whose], n, points)
        ),
        "(all)? tactic cards cost {dearer} {to_play}": lambda n, points: _on_tactics(
            Units("everyone"), n, points
        ),
        "tactic cards cost {units} {dearer} {to_play}": _on_tactics,
        "tactic cards played by {units} cost {dearer} {to_play}": _on_tactics,
        "all (of)? your other combat tactics cost 0 tactic points": _on_tactics(
            FIGHTER_OF["you"], -30, None
        ),
        f"(all (of)?)? {{whose?}} (spells|spell {_BOTH_FORMS}) "
        f"costs? {{dearer}} {{to_play}}": _on_spells,
    },
)
