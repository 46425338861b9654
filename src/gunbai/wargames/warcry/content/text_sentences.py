"""An ability in words: a heading, and a sentence for each thing that it does.

An effect is first a bare order, such as "draw 2 cards", around which the rest is wrapped.
"""

from dataclasses import replace
from itertools import groupby
from typing import Final

from gunbai.engine.documents import Json, JsonObject
from gunbai.wargames.warcry.content.ability_checks import (
    GROUPS,
    KEYS_OF,
    ON_GEAR,
    SOURCES_OF,
    TARGETS,
    counts,
)
from gunbai.wargames.warcry.content.ability_specs import (
    AbilitySpec,
    CountSpec,
    EffectSpec,
    FilterSpec,
)
from gunbai.wargames.warcry.content.text_phrases import (
    Phrases,
    counts_things,
    joined,
    part,
    provided,
)
from gunbai.wargames.warcry.core import vocabulary as vo

_COUNTS: Final = {
    "attachment": CountSpec("attachments"),
    "namesake": CountSpec(who="friends", only=FilterSpec(("namesake",))),
    "reserve": CountSpec(who="army", only=FilterSpec(("reserve",))),
    "committed_enemy": CountSpec(who="enemies", only=FilterSpec(("committed",))),
    "strategy": CountSpec("strategies"),
}
# These are told as facts, and not as orders.
_FACTS: Final = (*(set(vo.RULES) - {"token"}), "cancel", "withdraw", "by_hand", "bar", "muzzle")
# The effect's `player` is the one who does these.
_OF_PLAYER: Final = ("draw", "discard_all", "reveal", "roll", "spell_points", "pay_spell_points")
_ADJUSTING: Final = ("adjust_roll", "adjust_bonus")
_HEADS: Final = {
    **dict.fromkeys((*ON_GEAR, "equip"), "attachment"),
    **dict.fromkeys(("use", "forbid"), "ability"),
    **dict.fromkeys(("mill", "peek"), "card"),
    "repeal": "strategy",
    "deploy": "unit",
    **dict.fromkeys(("spell_points", "pay_spell_points"), "spell_point"),
    "token": "token",
}
# By verb: what X stands for afterwards.
_XS: Final = {
    **dict.fromkeys(("discard", "discard_cards", "discard_all", "mill"), "discarded"),
    **dict.fromkeys(("banish_cards", "recover", "stack", "draw", "repeal", "disarm"), "moved"),
    "play": "played",
    "roll": "roll",
    "choose_number": "number",
    "clear_tokens": "tokens",
    "pay_spell_points": "paid",
}


def told(card_type: str, ability: AbilitySpec) -> list[Json]:
    phrases = Phrases(ability, card_type != "strategy" or ability.from_hand)
    heading = _heading(phrases)
    named = {it.to for it in (*ability.costs, *ability.effects)}
    chosen = named.union(it.who for it in counts(ability)).intersection(TARGETS)
    groups = [phrases.group(to, ability.target, _only(ability)) for to in chosen]
    clauses = [part("choose", group=group) for group in groups]
    clauses += [part("cost", clause=_clause(phrases, it)) for it in ability.costs]
    clauses += [_clause(phrases, *run) for _, run in groupby(ability.effects, _sentence_of)]
    if ability.uses > 1 or ability.each:
        usual = {"command": "battle", "reaction": "event"}.get(ability.when, "combat")
        clauses.append(part("uses", uses=ability.uses, each=ability.each or usual))
    if ability.while_committed:
        clauses.append(part("while-committed"))
    return [heading, *(part("sentence", clause=clause) for clause in clauses)]


def _heading(phrases: Phrases) -> Json:
    ability = phrases.ability
    label = part("timing", when=f"when-{ability.when}", cost=ability.cost)
    if ability.spell is not None:
        label = part("spell", label=label, points=ability.spell)
    for mark in ("attached", "from_hand", "alternative"):
        label = part(mark, label=label) if getattr(ability, mark) else label
    terms = [phrases.trigger(ability.on)] if ability.on else []
    terms += provided(phrases.conditions(ability.needs, ability.checks))
    if not terms:
        return part("heading", label=label)
    return part("heading-with", label=label, terms=joined("comma", terms))


def _only(ability: AbilitySpec) -> FilterSpec | None:
    return None if ability.only == "any" else FilterSpec((ability.only,))


def _sentence_of(effect: EffectSpec) -> object:
    """Plain changes to the same units' numbers share one. Any other effect has its own."""
    plain = EffectSpec("strength", to=effect.to, lasts=effect.lasts)
    is_plain = effect.do in vo.NUMBERS and replace(effect, do="strength", amount=None) == plain
    return plain if is_plain else object()


def _clause(phrases: Phrases, effect: EffectSpec, *alike: EffectSpec) -> Json:
    if effect.do == "discard":
        effect = replace(effect, do="discard_cards", player="opponent", by="chance")
    terms = phrases.conditions(effect.needs, effect.checks)
    if effect.only and effect.to not in GROUPS:
        terms.append(phrases.fits(effect.to, effect.only))
    clause = _sized(phrases, effect, _order(phrases, effect, alike))
    if effect.cap:
        clause = part("capped", clause=clause, cap=effect.cap)
    if effect.lasts:
        clause = part(f"lasts-{effect.lasts}", clause=clause)
    terms = [part(f"at-{effect.at}")] * bool(effect.at) + provided(terms)
    if effect.do == "test" or effect.may or effect.pick:
        phrases.has_tested = effect.do == "test"
    phrases.x = _XS.get(effect.do, "picked" if effect.pick else phrases.x)
    return part("provided-that", terms=joined("comma", terms), clause=clause) if terms else clause


def _order(phrases: Phrases, effect: EffectSpec, alike: tuple[EffectSpec, ...]) -> Json:
    """With who does it, and who decides."""
    source = effect.source or SOURCES_OF.get(effect.do, ("",))[0]
    is_from_hand = effect.do in ("discard_cards", "banish_cards") and source == "hand"
    owner = effect.player if is_from_hand else "you"
    decider = owner if effect.by in (None, "chance") else effect.by
    actor = effect.player if is_from_hand or effect.do in _OF_PLAYER else decider
    name = _name(phrases, effect, source)
    arguments = _arguments(phrases, effect, source, actor)
    if effect.do in vo.NUMBERS:
        changes = [part("change", signed=_size(it, "+"), stat=it.do) for it in (effect, *alike)]
        arguments["change"] = joined("and", changes)
    clause = part(name, **arguments)
    if effect.paying != "all":
        clause = part(f"paying-{effect.paying}", clause=clause)
    is_fact = effect.do in _FACTS or name.startswith("has")
    if effect.by == "chance":
        clause = part("by-chance", clause=clause)
    elif (is_from_hand and decider != actor) or (is_fact and effect.pick):
        clause = part(f"by-{decider}", clause=clause)
    if is_fact:
        return part("may-decide", decider=decider, clause=clause) if effect.may else clause
    if effect.may and decider != actor:
        return part("may-have", decider=decider, actor=actor, clause=clause)
    if effect.may or effect.do == "play":
        return part("may", actor=actor, clause=clause)
    return clause if actor == "you" else part("must", actor=actor, clause=clause)


def _name(phrases: Phrases, effect: EffectSpec, source: str) -> str:
    """The message for an effect's verb."""
    if effect.do in vo.STATS:
        how = "has" if phrases.ability.when == "always" else "give"
        return f"{how}-{'trait' if effect.do in vo.TRAITS else 'stat'}"
    if effect.do in ("token", "spell_points") and (effect.amount or 0) < 0:
        return f"lose-{effect.do}"
    if effect.do == "reroll" and phrases.ability.on and phrases.ability.on.event == "rolled":
        return "do-reroll-that"
    if effect.do == "surcharge" and effect.amount == -vo.ANY_NUMBER:
        return "do-surcharge-none"
    if effect.do == "stack" and source == "discard":
        return "do-stack-discarded"
    if effect.do == "discard_cards" and source == "top":
        return "do-discard-seen"
    return f"do-{effect.do}"


def _arguments(phrases: Phrases, effect: EffectSpec, source: str, actor: str) -> JsonObject:
    keys = KEYS_OF.get(effect.do, ())
    found: JsonObject = {}
    if "to" in keys:
        found["who"] = _units(phrases, effect, actor)
    if "player" in keys or source:
        is_own = effect.player == actor != "you"
        found |= {"player": part(f"player-{effect.player}"), "deck": _deck(effect)}
        found["whose"] = part(f"whose-{'own' if is_own else effect.player}")
    if source:
        found["source"] = part(f"from-{source}", whose=found["whose"], deck=found["deck"])
    if effect.do in vo.LASTING or effect.do in _ADJUSTING:
        found |= {"stat": effect.do, "signed": _size(effect, "+")}
    if effect.do == "test":
        stat = "points" if effect.stat == "tactics" else effect.stat or "leadership"
        found["stat"] = part("printed" if effect.printed else "stat", stat=stat)
    if "amount" in keys:
        found["size"] = _size(effect, "")
    if effect.do not in (*vo.STATS, *_ADJUSTING) and {"amount", "cards"} & set(keys):
        found["cards"] = _cards(phrases, effect, source)
    return found


def _deck(effect: EffectSpec) -> str:
    return "army" if effect.army or effect.do in ("deploy", "equip") else "actions"


def _units(phrases: Phrases, effect: EffectSpec, actor: str) -> Json:
    is_group = effect.to in GROUPS
    only = effect.only, _only(phrases.ability)
    group = phrases.group(effect.to, *only, speaker=actor) if is_group else phrases.unit(effect.to)
    if effect.do in ("use", "forbid") and not _leaves_out_attachments(effect):
        return part("with-attachments", who=group)
    if effect.do in ("use", "forbid", *ON_GEAR) or not is_group:
        return group
    if not effect.pick:
        return part("units-all", group=group)
    how = "any" if effect.pick == vo.ANY_NUMBER else "up-to" if effect.up_to else "exactly"
    return part(f"units-{how}", size=_picks(effect), group=group)


def _picks(effect: EffectSpec) -> Json:
    return "N" if effect.times and effect.amount is None else effect.pick or 1


def _leaves_out_attachments(effect: EffectSpec) -> bool:
    return effect.cards is not None and effect.cards.none == ("attachment",)


def _cards(phrases: Phrases, effect: EffectSpec, source: str) -> Json:
    if effect.cards and effect.do in ("use", "forbid") and _leaves_out_attachments(effect):
        effect = replace(effect, cards=replace(effect.cards, none=()))
    if effect.do in ("bar", "muzzle"):
        return phrases.noun("play", effect.cards)
    head = _HEADS.get(effect.do, "army" if effect.army else "action")
    size = _size(effect, "") if effect.amount else _picks(effect)
    if effect.do == "discard_all" or (effect.do == "disarm" and not effect.pick):
        return part("cards-all", cards=phrases.noun(head, effect.cards, many=True))
    if source == "noted":
        fitting = phrases.noun(head, effect.cards, many=True)
        return part("cards-noted", cards=fitting) if effect.cards else part("that-card")
    is_free = effect.up_to or (effect.do == "play" and size != 1)
    if size == vo.ANY_NUMBER and not is_free:
        return part("cards-all", cards=phrases.noun(head, effect.cards, many=True))
    how = "any" if size == vo.ANY_NUMBER and is_free else "up-to" if is_free else "exactly"
    cards = phrases.noun(head, effect.cards, many=size != 1)
    return part(f"cards-{how}", size=size, cards=cards, counter=part("counter", head=head))


def _count(effect: EffectSpec) -> CountSpec | None:
    return effect.times or _COUNTS.get(effect.per)


def _is_for_each(effect: EffectSpec) -> bool:
    count = _count(effect)
    is_whole = effect.plus == 0 and effect.do not in ("bar_die", "fixed_roll", "volley")
    is_whole = is_whole and effect.amount is not None and not effect.less and effect.over == 1
    return count is not None and is_whole and counts_things(count)


def _size(effect: EffectSpec, plus_sign: str) -> Json:
    """A number, or N where it is read off the table."""
    amount = effect.amount or 0
    size: Json = "N"
    if _count(effect) is None:
        amount += effect.plus
    if _count(effect) is None or _is_for_each(effect):
        size = abs(amount)
    return f"{'−' if amount < 0 else plus_sign}{size}" if plus_sign else size


def _sized(phrases: Phrases, effect: EffectSpec, clause: Json) -> Json:
    count, amount = _count(effect), effect.pick if effect.amount is None else effect.amount
    if count is None:
        return clause
    if _is_for_each(effect):
        return part("for-each", clause=clause, things=phrases.things(count), of=count.of)
    value = phrases.value(count)
    if effect.less:
        value = part("excess", value=value, other=phrases.value(effect.less))
    if effect.over > 1:
        value = part("over-up" if effect.round_up else "over", value=value, amount=effect.over)
    if abs(amount) != 1:
        value = part("then-times" if effect.over > 1 else "times", amount=abs(amount), value=value)
    if plus := effect.plus * (-1 if amount < 0 else 1):
        value = part("plus" if plus > 0 else "minus", value=value, amount=abs(plus))
    return part("where", clause=clause, value=value)
