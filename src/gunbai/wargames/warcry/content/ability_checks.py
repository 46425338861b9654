"""Which combinations of the vocabulary mean something. What passes here, the rules enforce."""

from collections.abc import Collection, Iterable
from dataclasses import MISSING, fields
from typing import Any, Final

from gunbai.engine import schema
from gunbai.engine.errors import inside, invalid
from gunbai.wargames.warcry.content.ability_specs import (
    DELAYS,
    DOINGS,
    TAG,
    AbilitySpec,
    CheckSpec,
    CountSpec,
    EffectSpec,
    FilterSpec,
    TriggerSpec,
)
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.vocabulary import Condition, Kind, Measure, Rule, Selector, Timing

TARGETS: Final = vo.SELECTORS[Selector.FRIEND : Selector.FRIENDS]
GROUPS: Final = vo.SELECTORS[Selector.FRIENDS : Selector.ATTACKER]
CHOSEN_TIMINGS: Final = vo.TIMINGS[: Timing.ALWAYS]
# These pick attachments, and not the units that they name.
ON_GEAR: Final = ("disarm", "take_gear")
_IN_COMBAT: Final = vo.TIMINGS[Timing.TACTIC : Timing.REACTION]
_WITH_EVENT: Final = ("reaction", "trigger")

_SIZE: Final = ("amount", "per", "times", "plus", "less", "over", "round_up", "cap")
_UNITS: Final = ("to", "only", "pick", "up_to")
_CARDS: Final = (*_SIZE, "up_to", "source", "cards")
# By verb: the keys that it reads, besides those that all do.
KEYS_OF: Final[dict[str, tuple[str, ...]]] = {
    **dict.fromkeys(vo.LASTING[: Rule.SLAUGHTER], (*_UNITS, "lasts")),
    **dict.fromkeys((*vo.NUMBERS, "surcharge", "roll_bonus", "volley"), (*_UNITS, *_SIZE, "lasts")),
    **dict.fromkeys(vo.LASTING[Rule.SLAUGHTER :], ("player", "lasts")),
    **dict.fromkeys(("bar_die", "spell_surcharge", "fixed_roll"), (*_SIZE, "player", "lasts")),
    **dict.fromkeys(("token", "damage"), (*_UNITS, *_SIZE)),
    **dict.fromkeys(("halve", "move", "advance", "fall_back"), _UNITS),
    **dict.fromkeys(("banish", "select", "swap_in", "block"), _UNITS),
    **dict.fromkeys(("clear_tokens", "attach_this"), _UNITS),
    **dict.fromkeys(("commit", "ready", "destroy"), (*_UNITS, "times")),
    "disarm": (*_UNITS, "cards", "times"),
    "take_gear": (*_UNITS, "cards"),
    "muzzle": ("to", "cards"),
    "bar": ("player", "cards"),
    "test": ("to", "stat", "printed"),
    "reroll": ("to",),
    "use": ("to", "only", "cards", "paying"),
    "forbid": ("to", "only", "cards"),
    **dict.fromkeys(("draw", "mill"), (*_SIZE, "player", "army")),
    **dict.fromkeys(("discard", "adjust_roll", "adjust_bonus", "spend"), _SIZE),
    "discard_cards": (*_SIZE, "up_to", "source", "player"),
    "discard_all": ("player", "cards"),
    "banish_cards": (*_CARDS, "player", "army"),
    "recover": (*_CARDS, "army"),
    "stack": (*_SIZE, "up_to", "source"),
    **dict.fromkeys(("peek", "spell_points"), (*_SIZE, "player")),
    **dict.fromkeys(("arrange", "reveal", "roll"), ("player",)),
    "play": (*_SIZE, "source", "cards", "paying"),
    "deploy": ("source", "cards"),
    "equip": ("to", "source", "cards"),
    "repeal": (*_SIZE, "up_to", "cards", "player"),
    "pay_spell_points": (*_SIZE, "up_to", "player"),
}
_KEYS_OF_ALL: Final = ("do", "may", "by", "at", "needs", "checks")
_KEYS_OF_CONSTANTS: Final = ("do", *_SIZE, "to", "only", "player", "needs", "checks")
# By verb: where its cards may come from. The first is the default.
SOURCES_OF: Final = {
    "discard_cards": ("hand", "top"),
    "banish_cards": ("hand", "discard", "milled"),
    "recover": ("discard", "milled", "noted", "deck"),
    "stack": ("hand", "discard"),
    "play": ("hand", "noted", "discard"),
    "deploy": ("discard", "milled", "noted"),
    "equip": ("discard", "milled", "noted", "deck"),
}
_SIGNED: Final = (
    *(*vo.NUMBERS, "surcharge", "roll_bonus", "token"),
    *("spell_surcharge", "spell_points", "adjust_roll", "adjust_bonus"),
)
_COSTS: Final = (
    *("commit", "ready", "destroy", "banish", "disarm", "token", "clear_tokens", "repeal"),
    *("discard_cards", "discard_all", "banish_cards", "mill", "pay_spell_points"),
    *("destroy_this", "banish_this", "attach_this", "spend"),
)
# By verb: the only timings, or events, at which it can be done.
_ONLY_AT: Final = {
    "attack": ["command"],
    "shoot": ["command"],
    "cancel": ["enemy_tactic", "playing"],
    "reroll": ["losing_roll", "rolled"],
    "retry": ["test_failed", "rout_fails"],
    "volley": ["command"],
    **dict.fromkeys(("bar", "muzzle"), _IN_COMBAT),
    "adjust_roll": ["rolled"],
    "adjust_bonus": ["bonus"],
    "fixed_roll": ["rolling"],
    "spend": ["tactic", "warcry"],
    "block": ["declares", "targeted"],
    "withdraw": [*_IN_COMBAT, "declares", "targeted", "blocks", "blocked", "combat_start"],
}
# By verb: the only types of card that can do it.
_ONLY_ON: Final = {
    "attach_this": ["action", "attachment"],
    "return_this": ["action"],
    "enact_this": ["strategy"],
    "destroy_this": ["attachment", "action", "strategy"],
    "banish_this": ["attachment", "action", "strategy"],
}
# These events befall a player, and no unit.
OF_PLAYERS: Final = ("discards", "draws")
_CAUSED: Final = ("committed", "destroyed", "routs", *OF_PLAYERS)
_SUBJECTLESS: Final = (
    *("battle_start", "combat_start", "tactics_end", "flipped", "losing_roll", "totals"),
    *("slaughter", "combat_end", "command_end"),
)


def is_played(card_type: str, ability: AbilitySpec) -> bool:
    """Whether it is played from the hand, and does not work from the table."""
    return ability.from_hand or (card_type == "action" and not ability.attached)


def keys_of(verb: str) -> set[str]:
    return {*KEYS_OF.get(verb, ()), *_KEYS_OF_ALL}


def is_flipped(ability: AbilitySpec) -> bool:
    return ability.on is not None and ability.on.event == "flipped"


def counts(ability: AbilitySpec) -> list[CountSpec]:
    effects = (*ability.costs, *ability.effects)
    checks = [*ability.checks, *(check for effect in effects for check in effect.checks)]
    others = [*(check.minus for check in checks), *(effect.times for effect in effects)]
    others += [effect.less for effect in effects]
    return [*checks, *filter(None, others)]


def check(card_type: str, ability: AbilitySpec) -> None:
    _check_timing(card_type, ability)
    one_of("only", ability.only, vo.KINDS[: Kind.ANY + 1])
    _check_conditions(card_type, ability, ability)
    check_filter("target", ability.target)
    named = {it.to for it in (*ability.costs, *ability.effects)} | {
        it.who for it in counts(ability)
    }
    if len(named.intersection(TARGETS)) > 1:
        raise invalid("effects", "two-choices")
    for index, cost in enumerate(ability.costs):
        with inside(f"costs[{index}]"):
            one_of("do", cost.do, _COSTS)
            _check_effect(card_type, ability, cost)
            _leave_out(cost, ("may", "at", "needs", "checks", "player"))
            if cost.do == "banish_cards" and cost.source in (None, "hand"):
                _leave_out(cost, ("cards",))
    for index, effect in enumerate(ability.effects):
        with inside(f"effects[{index}]"):
            _check_effect(card_type, ability, effect)
            if effect.do in ("attack", "shoot") and index + 1 < len(ability.effects):
                raise invalid("do", "attack-last")


def check_filter(place: str, narrowing: FilterSpec | None) -> None:
    if narrowing is None:
        return
    with inside(place):
        for key in ("all", "any", "none"):
            for word in getattr(narrowing, key):
                if not (word.startswith(TAG) and word.removeprefix(TAG).strip()):
                    one_of(key, word, vo.KINDS[: Kind.TAG])
        is_bounded = narrowing.least is not None or narrowing.most is not None
        present_if("stat", narrowing.stat is not None, is_bounded)
        one_of("stat", narrowing.stat or "gold", [*vo.NUMBERS, "gold"])


def one_of(place: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise schema.unknown(place, value, choices)


def present_if(place: str, present: bool, wanted: bool) -> None:
    if wanted and not present:
        raise invalid(place, "missing")
    if present and not wanted:
        raise invalid(place, "out-of-place")


def _check_timing(card_type: str, ability: AbilitySpec) -> None:
    timings = vo.TIMINGS[: Timing.BATTLE_START] if card_type == "strategy" else vo.TIMINGS
    if is_played(card_type, ability):
        timings = ["trigger"] if is_flipped(ability) else CHOSEN_TIMINGS
        _leave_out(ability, ("uses", "each", "while_committed"))
    elif card_type == "strategy":
        timings = [it for it in timings if it not in ("enemy_tactic", "losing_roll")]
    one_of("when", ability.when, timings)
    present_if("on", ability.on is not None, ability.when in _WITH_EVENT)
    if ability.on is not None:
        with inside("on"):
            _check_trigger(ability.on)
            if ability.on.who == "self" and card_type == "strategy":
                raise invalid("who", "out-of-place")
    if is_flipped(ability) and (ability.when != "trigger" or card_type not in vo.TYPES[-2:]):
        raise invalid("on.event", "out-of-place")
    if card_type != "action":
        _leave_out(ability, ("attached",))
    elif not ability.attached:
        _leave_out(ability, ("cost",))
    if card_type != "strategy":
        _leave_out(ability, ("from_hand",))
    elif ability.when == "command" and not ability.from_hand:
        _leave_out(ability, ("cost",))
    if ability.when not in CHOSEN_TIMINGS:
        _leave_out(ability, ("cost", "spell", "costs", "uses", "each", "while_committed"))
        _leave_out(ability, ("alternative",))
    one_of("each", ability.each or "combat", ("combat", "command", "battle"))
    if ability.when == "any_time" and [effect.do for effect in ability.effects] != ["by_hand"]:
        raise invalid("when", "effect-timing", effect=ability.effects[0].do, when=ability.when)


def _check_trigger(on: TriggerSpec) -> None:
    one_of("event", on.event, [*vo.EVENTS, *vo.MIRRORS])
    one_of("who", on.who, [*vo.SELECTORS[: Selector.FRIEND], *GROUPS, "attacker", "defender"])
    one_of("roll", on.roll, vo.ROLLS)
    one_of("stat", on.stat or "strength", vo.NUMBERS[:4])
    check_filter("only", on.only)
    check_filter("cards", on.cards)
    if on.event in _SUBJECTLESS:
        _leave_out(on, ("who", "only"))
    if on.event not in ("playing", "played", "bonus", "detached"):
        _leave_out(on, ("cards",))
    if on.event not in ("rolling", "rolled", "flipped"):
        _leave_out(on, ("roll",))
    if on.event not in ("bonus", "test_passed", "test_failed"):
        _leave_out(on, ("stat",))
    if on.event not in ("playing", "played"):
        _leave_out(on, ("does",))
    one_of("does", on.does or DOINGS[0], DOINGS)
    if vo.MIRRORS.get(on.event, on.event) not in _CAUSED:
        _leave_out(on, ("cause",))
    one_of("cause", on.cause or "both", vo.PLAYERS[:3])
    if on.event in OF_PLAYERS:
        one_of("who", on.who, GROUPS[1:])
        _leave_out(on, ("only",))


def _check_conditions(card_type: str, ability: AbilitySpec, part: AbilitySpec | EffectSpec) -> None:
    first = Condition.OUTNUMBERED if "self" in _barred(card_type, ability, True) else 0
    is_peaceful = ability.when in ("command", "battle_start")
    words = vo.CONDITIONS[first : Condition.ATTACKING if is_peaceful else None]
    if part is ability or ability.when == "always":
        words = [word for word in words if word not in ("passed", "failed")]
    for condition in part.needs:
        one_of("needs", condition, words)
    for index, one in enumerate(part.checks):
        with inside(f"checks[{index}]"):
            _check_count(card_type, ability, one)


def _check_count(card_type: str, ability: AbilitySpec, count: CountSpec) -> None:
    one_of("of", count.of, vo.MEASURES)
    one_of("player", count.player, vo.PLAYERS[:3])
    check_filter("only", count.only)
    check_filter("cards", count.cards)
    measure = vo.MEASURES.index(count.of)
    if measure < Measure.HAND:
        barred = _barred(card_type, ability, True)
        one_of("who", count.who, [it for it in vo.SELECTORS if it not in barred])
    else:
        _leave_out(count, ("who", "only"))
    if not Measure.HAND <= measure < Measure.BATTLE:
        _leave_out(count, ("player",))
    if measure != Measure.ATTACHMENTS and not Measure.HAND <= measure <= Measure.PLAYED:
        _leave_out(count, ("cards",))
    if measure >= Measure.UNITS:
        _leave_out(count, ("printed",))
    if isinstance(count, CheckSpec) and count.minus is not None:
        with inside("minus"):
            _check_count(card_type, ability, count.minus)


def _check_effect(card_type: str, ability: AbilitySpec, effect: EffectSpec) -> None:
    _check_verb(card_type, ability, effect)
    keys = keys_of(effect.do)
    if ability.when == "always":
        keys &= set(_KEYS_OF_CONSTANTS)
    present_if("amount", effect.amount is not None, "amount" in keys)
    one_of("per", effect.per, vo.COUNTS if "per" in keys and not effect.times else ["once"])
    one_of("to", effect.to, _selectors(card_type, ability, effect) if "to" in keys else ["self"])
    _leave_out(effect, (field.name for field in fields(effect) if field.name not in keys))
    if effect.do not in _SIGNED and effect.amount is not None and effect.amount < 1:
        raise invalid("amount", "range", value=str(effect.amount), low="1", high="30")
    if effect.to not in GROUPS and effect.do not in ON_GEAR:
        _leave_out(effect, ("pick",))
    if effect.do == "take_gear":
        present_if("pick", effect.pick > 0, True)
    if "pick" in keys and not effect.pick:
        _leave_out(effect, ("up_to",))
    _check_words(effect)
    _check_conditions(card_type, ability, effect)
    if effect.times is None:
        _leave_out(effect, ("less", "over", "round_up", "cap"))
    elif effect.amount is None:
        present_if("pick", effect.pick > 0, True)
    for key, count in (("times", effect.times), ("less", effect.less)):
        if count is not None:
            with inside(key):
                _check_count(card_type, ability, count)


def _check_verb(card_type: str, ability: AbilitySpec, effect: EffectSpec) -> None:
    one_of("do", effect.do, vo.VERBS)
    moment = effect.at or (ability.on.event if ability.on else ability.when)
    is_constant = effect.do in vo.LASTING and effect.do not in ("token", "bar_die")
    if (
        moment not in _ONLY_AT.get(effect.do, [moment])
        or (ability.when == "always" and not is_constant)
        or (effect.do == "by_hand" and ability.when not in CHOSEN_TIMINGS)
    ):
        raise invalid("do", "effect-timing", effect=effect.do, when=moment)
    is_unborne = effect.do == "take_gear" and "self" in _barred(card_type, ability, False)
    if is_unborne or card_type not in _ONLY_ON.get(effect.do, [card_type]):
        raise invalid("do", "out-of-place")


def _check_words(effect: EffectSpec) -> None:
    is_blind = effect.do in ("discard_cards", "banish_cards") and effect.source in (None, "hand")
    is_single = effect.do in ("arrange", "roll", "pay_spell_points") or effect.source == "top"
    one_of("player", effect.player, vo.PLAYERS[: 2 if is_single else 3])
    one_of("by", effect.by or "you", ["you", "opponent", *["chance"] * is_blind])
    if effect.by == "chance":
        _leave_out(effect, ("up_to",))
    if is_blind:
        _leave_out(effect, ("cards", "army"))
    if effect.do in ("play", "use", "stack", "arrange", "name_card") or effect.source in (
        "top",
        "deck",
    ):
        one_of("by", effect.by or "you", ["you"])
    if effect.source is not None:
        one_of("source", effect.source, SOURCES_OF[effect.do])
    one_of("paying", effect.paying, vo.PAYINGS)
    one_of("stat", effect.stat or "leadership", vo.NUMBERS)
    spans = vo.SPANS[: 3 if "player" in KEYS_OF.get(effect.do, ()) else 4]
    one_of("lasts", effect.lasts or "combat", spans)
    one_of("at", effect.at or "wins", DELAYS)
    check_filter("only", effect.only)
    check_filter("cards", effect.cards)


def _selectors(card_type: str, ability: AbilitySpec, effect: EffectSpec) -> list[str]:
    barred = _barred(card_type, ability, False)
    if effect.do == "reroll":
        return ["self"] if ability.on and ability.on.event == "rolled" else vo.SELECTORS[:3]
    if effect.do in ("test", "equip", "muzzle"):
        barred.update(GROUPS)
    return [selector for selector in vo.SELECTORS if selector not in barred]


def _barred(card_type: str, ability: AbilitySpec, only_read: bool) -> set[str]:
    """The selectors that could name no unit."""
    barred = set()
    is_gone = ability.when == "destroyed" and not only_read
    if (card_type == "strategy" and not ability.from_hand) or is_gone or is_flipped(ability):
        barred.add("self")
    if ability.when == "always":
        barred |= {*TARGETS, "picked"}
    if ability.when in ("battle_start", "wins", "destroyed"):
        barred |= {"ally", *TARGETS}
    if ability.when in ("command", "battle_start"):
        barred |= {"ally", "foe", "attacker", "defender"}
    if ability.on is None:
        barred |= {"subject", "other"}
    return barred


def _leave_out(spec: Any, keys: Iterable[str]) -> None:
    defaults = {field.name: field.default for field in fields(spec)}
    for key in keys:
        present_if(key, defaults[key] is not MISSING and getattr(spec, key) != defaults[key], False)
