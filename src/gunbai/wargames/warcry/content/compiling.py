"""Turning specs into the cards that the rules read. Every shorthand is spelt out here."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Final

from gunbai.wargames.warcry.content import ability_checks, specs
from gunbai.wargames.warcry.content.ability_checks import GROUPS, KEYS_OF, SOURCES_OF, TARGETS
from gunbai.wargames.warcry.content.ability_specs import (
    TAG,
    AbilitySpec,
    CheckSpec,
    CountSpec,
    EffectSpec,
    FilterSpec,
    TriggerSpec,
)
from gunbai.wargames.warcry.content.specs import CardSpec
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import (
    AIM,
    ANNOUNCE,
    LARGEST,
    NONE,
    Ability,
    Check,
    Count,
    Effect,
    Filter,
    Trigger,
)
from gunbai.wargames.warcry.core.card import Card
from gunbai.wargames.warcry.core.vocabulary import Condition, Measure, Player, Timing

_UNBOUNDED: Final = 1_000_000_000
_TACTIC_CARDS: Final = FilterSpec(all=("from_hand",), any=("tactic", "warcry", "support"))
_TRIGGERS: Final = {
    "enemy_tactic": TriggerSpec("playing", "enemies", cards=_TACTIC_CARDS),
    "losing_roll": TriggerSpec("losing_roll"),
    "battle_start": TriggerSpec("battle_start"),
    "wins": TriggerSpec("wins", "self"),
    "destroyed": TriggerSpec("destroyed", "self"),
}
_COUNTS: Final = {
    "attachment": CountSpec("attachments"),
    "namesake": CountSpec(who="friends", only=FilterSpec(all=("namesake",))),
    "reserve": CountSpec(who="army", only=FilterSpec(all=("reserve",))),
    "committed_enemy": CountSpec(who="enemies", only=FilterSpec(all=("committed",))),
    "strategy": CountSpec("strategies"),
}
# By timing: the Kinds that such an ability is.
_KINDS: Final = {
    **{when: (when,) for when in ("command", "tactic", "warcry", "support")},
    "support_warcry": ("support", "warcry"),
    **dict.fromkeys(("enemy_tactic", "losing_roll", "reaction", "any_time"), ("reaction",)),
}
_SOURCES: Final = {
    **{verb: of[0] for verb, of in SOURCES_OF.items()},
    "arrange": "top",
}
_PICKED: Final = (*_SOURCES, "use", "forbid", "repeal", "choose_number", "name_card")
_PLAIN_PLAY: Final = AbilitySpec("command", (EffectSpec("enact_this"),), from_hand=True)


def card(number: int, card_id: str, spec: CardSpec, abilities: list[Ability]) -> Card:
    """Its abilities are numbered by being added to `abilities`."""
    numbers = [getattr(spec, name) for name in vo.NUMBERS]
    traits = [int(trait in spec.traits) for trait in vo.TRAITS]
    made = Card(number, card_id, spec.name, spec.name_ja or spec.name, numbers + traits)
    made.alignment = vo.ALIGNMENTS.index(spec.alignment)
    made.type = vo.NO_SPEED if spec.type == "unit" else vo.TYPES.index(spec.type)
    made.cost = spec.cost
    made.range = vo.RANGES.index(spec.range)
    made.slot = vo.SLOTS.index(spec.slot) if spec.slot else NONE
    made.mount = vo.TYPES.index(spec.mount) if spec.mount else NONE
    made.die = spec.die or 0
    made.unique = spec.unique
    made.key = specs.id_for(spec.name) or card_id
    made.veteran = [specs.id_for(name) for name in spec.veteran]
    made.tags = [specs.id_for(tag) for tag in (*spec.tags, spec.name)]
    made.kinds = _mask(_kinds_of(spec))
    if spec.bearer is not None:
        made.bearer = Ability(NONE, card_id, number, 0, Timing.ALWAYS)
        made.bearer.target = _filter(spec.bearer)
    plain = [(0, replace(_PLAIN_PLAY, cost=spec.cost))] * (spec.type == "strategy")
    for place, written in (*plain, *enumerate(spec.abilities, 1)):
        is_bare = place == 0 or (place == 1 and not written.from_hand)
        name = card_id if is_bare else f"{card_id}/{place}"
        ability = Ability(len(abilities), name, number, place, vo.TIMINGS.index(written.when))
        if written.alternative:
            ability.first = abilities[-1].first
        _fill(ability, spec, written)
        abilities.append(ability)
        made.learn(ability)
    return made


def _kinds_of(spec: CardSpec) -> Iterator[str]:
    yield from ("any", spec.type, spec.alignment)
    yield "unit" if spec.is_unit else "attachment" if spec.is_army else "action"
    yield from filter(
        None, (spec.slot, spec.unique and "unique", spec.range != "none" and "shooter")
    )


def _fill(ability: Ability, card: CardSpec, spec: AbilitySpec) -> None:
    ability.from_hand = ability_checks.is_played(card.type, spec) and not ability.is_automatic()
    ability.cost = card.cost if card.type == "action" and ability.from_hand else spec.cost
    ability.spell = NONE if spec.spell is None else spec.spell
    more = ["spell"] * (spec.spell is not None) + ["from_hand"] * ability.from_hand
    ability.kinds = _mask((*_KINDS.get(spec.when, ()), *more))
    if on := spec.on or _TRIGGERS.get(spec.when):
        ability.on = _trigger(on)
    ability.conditions = _conditions((*spec.needs, *["melee"] * (spec.when == "wins")))
    ability.checks = [_check(check) for check in spec.checks]
    ability.needs_fight = any(
        condition >= Condition.ATTACKING and condition != Condition.FIGHTING
        for condition in ability.conditions
    )
    ability.needs_unit = ability.cost > 0 or _names_self(spec)
    ability.uses = spec.uses
    each = {"command": "battle", "reaction": "event"}.get(spec.when, "combat")
    ability.each = vo.SPANS.index(spec.each or each)
    ability.while_committed = spec.while_committed
    ability.costs = [one for cost in spec.costs for one in _effects(cost, spec.only)]
    ability.effects = [one for effect in spec.effects for one in _effects(effect, spec.only)]
    _aim(ability, spec)
    if not ability.is_automatic():
        ability.steps = [*ability.costs, Effect(ANNOUNCE), *ability.effects]
    elif ability.chooses:
        aim = Effect(AIM)
        aim.is_picked = True
        ability.steps = [aim, *ability.effects]
    else:
        ability.steps = ability.effects


def _aim(ability: Ability, spec: AbilitySpec) -> None:
    """A committed unit is no target for being committed (74)."""
    effects = (*spec.costs, *spec.effects)
    named = [count.who for count in _counts(spec)] + [effect.to for effect in effects]
    if target := next((selector for selector in named if selector in TARGETS), None):
        verbs = {effect.do for effect in effects if effect.to == target and not effect.at}
        is_ready = "commit" in verbs and "ready" not in verbs
        ability.chooses = vo.SELECTORS.index(target)
        ability.target = _filter(spec.target, spec.only, *["ready"] * is_ready)
    deeds = {(effect.do, effect.to, effect.at) for effect in spec.effects if effect.do != "test"}
    if deeds == {("commit", "foe", None)} and not ability.is_automatic():
        ability.conditions = [*ability.conditions, *_conditions(["foe_ready"])]


def _counts(spec: AbilitySpec) -> Iterator[CountSpec]:
    """Those that are of units."""
    shorthands = [_COUNTS[it.per] for it in (*spec.costs, *spec.effects) if it.per in _COUNTS]
    for count in (*ability_checks.counts(spec), *shorthands):
        if vo.MEASURES.index(count.of) < Measure.HAND:
            yield count


def _names_self(spec: AbilitySpec) -> bool:
    effects = (*spec.costs, *spec.effects)
    named = [it.to for it in effects if "to" in KEYS_OF.get(it.do, ()) and it.do != "reroll"]
    named += [count.who for count in _counts(spec)]
    needs = [*spec.needs, *(word for effect in effects for word in effect.needs)]
    return (
        "self" in named
        or ("friend" in named and spec.when == "command")
        or any(effect.do in ("attack", "shoot", "spend", "take_gear") for effect in effects)
        or any(word in (*vo.CONDITIONS[: Condition.OUTNUMBERED], "fighting") for word in needs)
    )


def _effects(spec: EffectSpec, only: str) -> list[Effect]:
    if spec.do == "discard":
        spec = replace(spec, do="discard_cards", player="opponent", by="chance")
    if spec.player == "both" and spec.do != "repeal":
        return [_effect(replace(spec, player=player), only) for player in vo.PLAYERS[:2]]
    return [_effect(spec, only)]


def _effect(spec: EffectSpec, only: str) -> Effect:
    effect = Effect(vo.VERBS[spec.do])
    source = spec.source or _SOURCES.get(spec.do)
    effect.to = vo.SELECTORS.index(spec.to)
    effect.only = _filter(spec.only, only if spec.to in GROUPS else "any")
    effect.amount = 1 if spec.amount is None else spec.amount
    effect.times = _count(times) if (times := spec.times or _COUNTS.get(spec.per)) else None
    effect.plus = spec.plus
    effect.less = None if spec.less is None else _count(spec.less)
    effect.cap = spec.cap or LARGEST
    effect.over = spec.over
    effect.round_up = spec.round_up
    effect.pick = spec.pick
    effect.player = vo.PLAYERS.index(spec.player)
    is_their_own = source == "hand" or spec.do in ("pay_spell_points", "discard_all")
    effect.by = vo.PLAYERS.index(spec.by or (spec.player if is_their_own else "you"))
    effect.may = spec.may
    effect.up_to = spec.up_to
    effect.cards = _filter(spec.cards)
    effect.source = vo.SOURCES.index(source) if source else NONE
    effect.army = spec.army or spec.do in ("deploy", "equip")
    effect.paying = vo.PAYINGS.index(spec.paying)
    effect.stat = vo.STATS.index(spec.stat or "leadership")
    effect.printed = spec.printed
    lasts = "token" if spec.do == "token" else "command" if spec.do in vo.STATS else "combat"
    effect.lasts = vo.SPANS.index(spec.lasts or lasts)
    if spec.at is not None:
        effect.at = vo.EVENTS.index(vo.MIRRORS.get(spec.at, spec.at))
        sides = {
            "wins": Player.YOU,
            "routs": Player.YOU,
            "loses": Player.OPPONENT,
            "routed": Player.OPPONENT,
        }
        effect.at_side = sides.get(spec.at, Player.BOTH)
    effect.conditions = _conditions(spec.needs)
    effect.checks = [_check(check) for check in spec.checks]
    effect.is_picked = spec.do in _PICKED or spec.pick > 0 or spec.up_to
    return effect


def _trigger(spec: TriggerSpec) -> Trigger:
    detail = vo.STATS.index(spec.stat) if spec.stat else vo.ROLLS.index(spec.roll) or NONE
    event = vo.EVENTS.index(vo.MIRRORS.get(spec.event, spec.event))
    trigger = Trigger(event, spec.event in vo.MIRRORS, vo.SELECTORS.index(spec.who), detail)
    trigger.does = NONE if spec.does is None else vo.VERBS[spec.does]
    trigger.cause = NONE if spec.cause is None else vo.PLAYERS.index(spec.cause)
    trigger.only = _filter(spec.only)
    trigger.cards = _filter(spec.cards)
    return trigger


def _conditions(needs: Iterable[str]) -> list[int]:
    return [vo.CONDITIONS.index(word) for word in needs]


def _check(spec: CheckSpec) -> Check:
    least = 1 if spec.least is None and spec.most is None else spec.least
    minus = None if spec.minus is None else _count(spec.minus)
    return Check(_count(spec), minus, *_bounds(least, spec.most))


def _count(spec: CountSpec) -> Count:
    who, player = vo.SELECTORS.index(spec.who), vo.PLAYERS.index(spec.player)
    count = Count(vo.MEASURES.index(spec.of), who, player, spec.printed)
    count.only = _filter(spec.only)
    count.cards = _filter(spec.cards)
    return count


def _filter(spec: FilterSpec | None, *also: str) -> Filter | None:
    spec = spec or FilterSpec()
    spec = replace(spec, all=(*spec.all, *(word for word in also if word != "any")))
    if spec == FilterSpec():
        return None
    made = Filter()
    made.all, made.any, made.none = (_mask(words) for words in (spec.all, spec.any, spec.none))
    made.all_tags, made.any_tags, made.no_tags = (
        [specs.id_for(word.removeprefix(TAG)) for word in words if word.startswith(TAG)]
        for words in (spec.all, spec.any, spec.none)
    )
    made.stat = vo.MEASURES.index(spec.stat) if spec.stat else NONE
    made.printed = spec.printed
    made.least, made.most = _bounds(spec.least, spec.most)
    return made


def _bounds(least: int | None, most: int | None) -> tuple[int, int]:
    return -_UNBOUNDED if least is None else least, _UNBOUNDED if most is None else most


def _mask(words: Iterable[str]) -> int:
    return sum({1 << vo.KINDS.index(word) for word in words if not word.startswith(TAG)})
