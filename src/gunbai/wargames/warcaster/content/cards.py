"""The text of abilities, weapons and cyphers, made from the sheets that the rules are made from."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Final

from gunbai.engine.documents import Json
from gunbai.engine.message import Message, say
from gunbai.wargames.warcaster.content import clauses
from gunbai.wargames.warcaster.content.clauses import Abilities
from gunbai.wargames.warcaster.content.vocabulary import (
    AbilitySheet,
    Clause,
    CypherSheet,
    Effect,
    OwnCypher,
    Select,
    Stats,
    Steps,
    WeaponSheet,
)
from gunbai.wargames.warcaster.core.profiles import KINDS, STATS, Stat

_NOUNS: Final = (*KINDS, "trooper", "unit", "warrior", "hero", "model")
_SORTS: Final = (
    *_NOUNS, "flying", "grounded", "charged", "no_larger", "alike", "non_vehicle", "medium",
    "large", "aeon", "paladin", "dragoon", "ranger", "vassal", "talon", "divine_tempest",
    "terminus_cabal", "empyrean", "light",
)  # fmt: skip
# What the wording of a deed says besides, or in place of, whom it is done to.
_FACTS: Final = {
    **dict.fromkeys(("shift", "repair", "wound", "gate"), "whom amount"),
    **dict.fromkeys(("afflict", "spare"), "whom conditions"),
    **dict.fromkeys(("reroll", "counter"), "when"),
    "revive": "whom amount sorts",
    "reposition": "whom amount near",
    "attack": "whom amount using",
    "slam": "whom amount when",
    "pull": "whom count",
    "damage": "whom pow",
    "replace": "whom sorts",
    "become": "unit count",
    "escort": "near",
    "draw": "count",
}
_PLAYED: Final = Clause(when="action")
_FORMS: Final = ("melee", "ranged", "fury")
_OF_THE_DEFENDER: Final = (
    "threatened",
    "after_attacked",
    "after_hit",
    "after_missed",
    "after_slain",
)


def ability_text(sheet: AbilitySheet, known: Abilities) -> Message:
    """With all that it includes, each under its name."""
    parts = _own_text(sheet, known)
    for name, each in clauses.included(sheet.includes, known).items():
        if own := _own_text(each, known):
            parts.append(_named(name, own))
    return _sentences(parts or [say("card-idle")])


def weapon_text(sheet: WeaponSheet, known: Abilities) -> Message:
    return _armed([] if sheet.gear else [_reach(sheet)], sheet, known)


def weapon_brief(sheet: WeaponSheet) -> list[Message]:
    """For where there is little room: its numbers, and its rules by name."""
    traits = [say(f"card-stat-{it}") for it in ("blast", "spray") if getattr(sheet, it)]
    traits += [say("card-drain")] * sheet.drain
    if sheet.push:
        traits.append(say("card-slam" if sheet.push > 0 else "card-winch", amount=abs(sheet.push)))
    named = [say(f"name-{it}") for it in (*sheet.inflicts, *sheet.abilities)]
    return [_reach(sheet), *traits, *named, *_boosts(sheet.boosts)]


def _reach(sheet: WeaponSheet) -> Message:
    power = "STR" if sheet.strength else sheet.pow
    return say("card-melee" if sheet.melee else "card-ranged", range=sheet.range, pow=power)


def cypher_text(sheet: CypherSheet, known: Abilities) -> Message:
    if sheet.school == "fury" and sheet.attack is not None:
        is_harmless = any("harmless" in clause.boosts for clause in sheet.lends)
        head = say("card-fury-harmless" if is_harmless else "card-fury", pow=sheet.attack.pow)
        parts = [_armed([head], sheet.attack, known), *_lent(sheet.lends, known)]
        parts += [say("card-unless-immune")] * (is_harmless and bool(sheet.attack.damage))
    else:
        target = _select(Select(sorts=clauses.target_of(sheet)), "one")
        is_for_all = sheet.to == "all" and sheet.whom.side != "unit" and not sheet.whom.within
        parts = [_say("card-target", whom=target)] * (not is_for_all)
        parts.append(_steps(sheet, _PLAYED, sheet.lends, known))
    parts += [say("card-once")] * sheet.once
    if isinstance(sheet, OwnCypher) and not sheet.enforced:
        is_idle = sheet.attack is None and sheet.deed == "boost" and not sheet.boosts
        parts = [say("card-idle")] if is_idle else [*parts, say("card-partly")]
    return _sentences(parts)


def _own_text(sheet: AbilitySheet, known: Abilities) -> list[Message]:
    parts = [
        _clause(clause, [] if number else sheet.lends, known)
        for number, clause in enumerate(clauses.of_ability(sheet))
    ]
    if sheet.modes:
        modes = [
            _named(name, _own_text(replace(known[name], modes=[]), known)) for name in sheet.modes
        ]
        parts.append(_say("card-modes", modes=_joined("card-or", modes)))
    return parts


def _named(name: str, parts: list[Message]) -> Message:
    return _say(
        "card-named",
        name=say(f"name-{name}"),
        text=_joined("card-also", parts or [say("card-idle")]),
    )


def _armed(head: list[Message], sheet: WeaponSheet, known: Abilities) -> Message:
    head = head + [say("card-damage-types", types=sheet.damage)] * bool(sheet.damage)
    head += [_say("card-only", whom=_sorts(sheet.only))] if sheet.only else []
    parts = [_list(head + _boosts(sheet.boosts))] if head or sheet.boosts else []
    parts += _lent(clauses.of_weapon(sheet), known)
    for name, each in clauses.included(sheet.abilities, known).items():
        parts.append(_named(name, _own_text(each, known)))
    return _sentences(parts or [say("card-idle")])


def _lent(lent: list[Clause], known: Abilities) -> list[Message]:
    return [_clause(clauses.spelt_out(clause), [], known) for clause in lent]


def _clause(clause: Clause, lends: list[Clause], known: Abilities) -> Message:
    head = [*_trigger(clause), *_conditions(clause)]
    if clause.cost != "free" or clause.may:
        head.append(say(f"card-cost-{clause.cost}"))
    if clause.when in ("always", "declaring"):
        body = _standing(clause)
    else:
        body = _steps(clause, clause, lends, known)
    return _say("card-clause", head=_list(head), body=body) if head else body


def _trigger(clause: Clause) -> list[Message]:
    if clause.when == "always" or (clause.when == "action" and clause.cost != "free"):
        return []
    who = say("card-whom-self") if clause.of is None else _select(clause.of, "one")
    return [_say(f"card-when-{clause.when}", who=who)]


def _conditions(clause: Clause) -> list[Message]:
    found = [say(f"card-need-{need}") for need in clause.needs if need not in _FORMS]
    if forms := [say(f"card-form-{need}") for need in clause.needs if need in _FORMS]:
        found.append(_say("card-forms", forms=_joined("card-either", forms)))
    if clause.damage:
        found.append(say("card-of-damage", types=clause.damage))
    if clause.wielding:
        found.append(say("card-wielding", weapon=clause.wielding))
    if clause.against:
        found.append(_say("card-against", whom=_sorts(clause.against)))
    return found


def _standing(clause: Clause) -> Message:
    is_any_range = "fury" in clause.needs or "weapon" in clause.needs
    gains = _list(_boosts(clause.boosts, is_any_range) or [say("card-idle")])
    if clause.per != "once":
        gains = _say(
            f"card-per-{clause.per}",
            gains=gains,
            whom=_models(clause.whom),
            most=clause.amount,
        )
    return (
        _say("card-aura", whom=_select(clause.whom, "all"), gains=gains)
        if clause.to == "all"
        else gains
    )


def _steps(steps: Steps, clause: Clause, lends: list[Clause], known: Abilities) -> Message:
    parts = [_effect(steps, _whom(steps, clause), clause, lends, known)]
    for step in steps.then:
        whom = say("card-whom-same") if step.to == "unit" else _whom(step, clause)
        parts.append(_effect(step, whom, clause, [], known))
    return _joined("card-then", parts)


def _whom(effect: Effect, clause: Clause) -> Message:
    if effect.to in ("one", "all"):
        return _select(effect.whom, effect.to)
    return _party(effect.to, clause)


def _party(role: str, clause: Clause) -> Message:
    if role == "unit" and clause is _PLAYED:
        return say("card-whom-target")
    is_attacker = role == "other" and clause.when in _OF_THE_DEFENDER
    return say("card-whom-attacker" if is_attacker else f"card-whom-{role}")


def _effect(
    effect: Effect, whom: Message, clause: Clause, lends: list[Clause], known: Abilities
) -> Message:
    deed = effect.deed
    if deed == "boost":
        return _boon(effect, whom, lends, known)
    counted = (
        max(1, effect.amount) if deed in ("revive", "attack", "gate", "draw") else effect.amount
    )
    facts: dict[str, Message | Json] = {
        "whom": whom,
        "amount": say(f"card-measure-{effect.measure}", amount=counted),
        "count": counted,
        "conditions": effect.inflicts,
        "unit": effect.unit or "solo",
        "sorts": _sorts([*effect.only, *["solo"] * (deed == "replace")]),
        "when": clause.when,
        "near": _select(effect.whom, "one") if deed == "escort" else _near(effect, clause),
        "using": say(f"card-using-{effect.using}"),
    }
    notes = _boosts(effect.boosts)
    if effect.attack is not None:
        facts |= {"pow": effect.attack.pow, "using": say("card-using-own")}
        if deed == "attack":
            notes += [weapon_text(effect.attack, known), *_lent(lends, known)]
        elif effect.attack.damage:
            notes.append(say("card-damage-types", types=effect.attack.damage))
    if deed == "slam":
        notes.append(
            say("card-collateral-str" if effect.measure == "str_dice" else "card-collateral")
        )
    if deed == "attack" and (effect.near or effect.targets != "any"):
        notes.append(
            _say(
                "card-each-another" if effect.near or effect.targets == "passed" else "card-only",
                whom=facts["near"],
            )
        )
    variant = ""
    if deed == "attack" and effect.measure == "fixed" and counted == 1:
        variant = "-each" if effect.targets == "passed" else "-once"
    needed = {key: facts.get(key, 0) for key in _FACTS.get(deed, "whom").split()}
    text = _say(f"card-do-{deed}{variant}", **needed)
    return _say("card-noted", text=text, note=_joined("card-also", notes)) if notes else text


def _near(effect: Effect, clause: Clause) -> Message:
    if effect.near is not None:
        return _select(effect.near, "one")
    return _party(effect.targets, clause)


def _boon(effect: Effect, whom: Message, lends: list[Clause], known: Abilities) -> Message:
    gains = _boosts(effect.boosts) + [_say("card-quoted", text=it) for it in _lent(lends, known)]
    if effect.attack is not None:
        gains.append(_say("card-lent-weapon", text=weapon_text(effect.attack, known)))
    text = _list(gains or [say("card-idle")])
    if effect.to not in ("unit", "self"):
        text = _say("card-aura", whom=whom, gains=text)
    return _say(f"card-lasts-{effect.lasts}", gains=text)


def _boosts(boosts: Stats, is_any_range: bool = False) -> list[Message]:
    found = []
    for stat, amount in boosts.items():
        place, signed = STATS.index(stat), f"{amount:+}".replace("-", "−")
        if stat == "rng" and is_any_range:
            found.append(say("card-stat-range", signed=signed))
        elif place <= Stat.RELAY:
            found.append(say("card-boost", stat=stat, signed=signed))
        elif place < Stat.COVER:
            found.append(say(f"card-stat-{stat}", amount=amount, signed=signed))
        else:
            has = say(f"name-{stat}" if place <= Stat.ARSENAL else f"card-stat-{stat}")
            found.append(has if amount > 0 else _say("card-loses", text=has))
    return found


def _select(select: Select, how_many: str) -> Message:
    return _say(f"card-{how_many}", models=_models(select))


def _models(select: Select) -> Message:
    side = f"other-{select.side}" if select.others and select.side != "unit" else select.side
    text = _say(f"card-side-{side}", sorts=_sorts(select.sorts))
    if select.within:
        text = _say("card-within", models=text, inches=select.within, around=select.around)
    return text


def _sorts(sorts: Sequence[str]) -> Message:
    """A word that only a pack knows is shown as it is written."""
    words = [say(f"card-sort-{it}") if it in _SORTS else say("card-tag", tag=it) for it in sorts]
    if not sorts or sorts[-1] not in _NOUNS:
        words.append(say("card-sort-model"))
    return _joined("card-words", words)


def _say(id_: str, **args: Message | Json) -> Message:
    return Message(
        id_, {k: it.to_json() if isinstance(it, Message) else it for k, it in args.items()}
    )


def _joined(joint: str, parts: Sequence[Message]) -> Message:
    return reduce(lambda first, rest: _say(joint, first=first, rest=rest), parts)


def _list(parts: Sequence[Message]) -> Message:
    return _joined("card-comma", parts)


def _sentences(parts: Sequence[Message]) -> Message:
    return _joined("card-stop", [_say("card-sentence", text=part) for part in parts])
