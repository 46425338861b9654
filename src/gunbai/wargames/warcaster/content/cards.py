"""The text of abilities, weapons and cyphers, made from the sheets that the rules are made from."""

from dataclasses import replace
from typing import Final

from gunbai.engine.documents import Json
from gunbai.engine.message import Message, say
from gunbai.wargames.warcaster.content import clauses
from gunbai.wargames.warcaster.content.clauses import Abilities
from gunbai.wargames.warcaster.content.phrases import (
    boosts,
    joined,
    listed,
    models,
    nested,
    selection,
    sentences,
    sorts_of,
)
from gunbai.wargames.warcaster.content.vocabulary import (
    AbilitySheet,
    Clause,
    CypherSheet,
    Effect,
    OwnCypher,
    Select,
    Steps,
    WeaponSheet,
)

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
# Needs that are said before the moment, and after it. The rest are part of its wording.
_STATES: Final = ("charged", "flying", "securing", "in_rough", "deep_in_rough", "active")
_PROVISOS: Final = ("uncharged", "fresh", "unattacked", "volleying", "first_shot", "unchained")
_DEFENCES: Final = {"def", "arm", "guard", "evade", "unharmed"}
# Deeds whose wording already leaves a choice.
_OPTIONAL: Final = ("shift", "reposition", "attack")
_OF_A_UNIT: Final = ("boost", "ready", "stun", "charge", "dispel", "recall", "fill")
_MOVING: Final = ("shift", "reposition", "slam", "pull")
_NAMING_THE_FOE: Final = ("destroying", "after_hitting", "after_damaging", "after_destroying")
# An ability that only gives one of these says what it means, since its name may say no more.
_EXPLAINED: Final = ("flight", "stealth", "blast", "spray")
_OF_THE_DEFENDER: Final = (
    "rolled_defence",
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
    return sentences(parts or [say("card-idle")])


def weapon_text(sheet: WeaponSheet, known: Abilities) -> Message:
    return _armed([] if sheet.gear else [_reach(sheet)], sheet, known)


def weapon_brief(sheet: WeaponSheet) -> list[Message]:
    """For where there is little room: its numbers, and its rules by name."""
    traits = [say(f"card-stat-{it}") for it in ("blast", "spray") if getattr(sheet, it)]
    traits += [say("card-drain")] * sheet.drain
    if sheet.push:
        traits.append(say("card-slam" if sheet.push > 0 else "card-winch", amount=abs(sheet.push)))
    named = [say(f"name-{it}") for it in (*sheet.inflicts, *sheet.abilities)]
    return [_reach(sheet), *traits, *named, *boosts(sheet.boosts)]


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
        target = selection(Select(sorts=clauses.target_of(sheet)), "one")
        is_for_all = sheet.to == "all" and sheet.whom.side != "unit" and not sheet.whom.within
        parts = [nested("card-target", whom=target)] * (not is_for_all)
        parts.append(_steps(sheet, _PLAYED, sheet.lends, known))
    parts += [say("card-once")] * sheet.once
    if isinstance(sheet, OwnCypher) and not sheet.enforced:
        is_idle = sheet.attack is None and sheet.deed == "boost" and not sheet.boosts
        parts = [say("card-idle")] if is_idle else [*parts, say("card-partly")]
    return sentences(parts)


def _own_text(sheet: AbilitySheet, known: Abilities) -> list[Message]:
    own = clauses.of_ability(sheet)
    parts = [_clause(it, [] if number else sheet.lends, known) for number, it in enumerate(own)]
    if own and own[0].when == "always" and own[0].to != "all":
        is_bare = own[0].needs in ([], ["weapon"]) and not clauses.is_situational(
            replace(own[0], needs=[])
        )
        for stat in _EXPLAINED if is_bare else ():
            if own[0].boosts == {stat: 1}:
                parts[0] = say(f"card-about-{stat}")
    parts += [say("card-stacks")] * sheet.stacks
    if sheet.modes:
        modes = [
            _named(name, _own_text(replace(known[name], modes=[]), known)) for name in sheet.modes
        ]
        parts.append(nested("card-modes", modes=joined("card-or", modes)))
    return parts


def _named(name: str, parts: list[Message]) -> Message:
    return nested(
        "card-named",
        name=say(f"name-{name}"),
        text=joined("card-also", parts or [say("card-idle")]),
    )


def _armed(head: list[Message], sheet: WeaponSheet, known: Abilities) -> Message:
    head = head + [say("card-damage-types", types=sheet.damage)] * bool(sheet.damage)
    head += [nested("card-only", whom=sorts_of(sheet.only))] if sheet.only else []
    parts = [listed(head + boosts(sheet.boosts))] if head or sheet.boosts else []
    parts += [
        _named(it, [say(f"card-about-{it}")]) for it in ("blast", "spray") if getattr(sheet, it)
    ]
    parts += _lent(clauses.of_weapon(replace(sheet, blast=False, spray=False)), known)
    for name, each in clauses.included(sheet.abilities, known).items():
        parts.append(_named(name, _own_text(each, known)))
    return sentences(parts or [say("card-idle")])


def _lent(lent: list[Clause], known: Abilities) -> list[Message]:
    return [_clause(clauses.spelt_out(clause), [], known) for clause in lent]


def _clause(clause: Clause, lends: list[Clause], known: Abilities) -> Message:
    head = [say(f"card-need-{need}") for need in clause.needs if need in _STATES]
    head += _trigger(clause)
    head += [say(f"card-need-{need}") for need in clause.needs if need in _PROVISOS]
    if clause.cost == "spike" and clause.when == "action":
        is_lasting = clause.deed == "boost"
        how = "spike" if is_lasting else "spike-again" if clause.again else "spike-once"
        head.append(say(f"card-cost-{how}"))
    elif clause.cost != "free" or (clause.may and clause.deed not in _OPTIONAL):
        head.append(say(f"card-cost-{clause.cost}"))
    if clause.when in ("always", "declaring"):
        scope, body = _standing(clause)
        head += scope
    else:
        body = _steps(clause, clause, lends, known)
    return nested("card-clause", head=listed(head), body=body) if head else body


def _trigger(clause: Clause) -> list[Message]:
    if clause.when == "always" or (clause.when == "action" and clause.cost != "free"):
        return []
    is_defence, attack = clause.when in _OF_THE_DEFENDER, _attack(clause)
    who = say("card-whom-self") if clause.of is None else selection(clause.of, "any")
    facts: dict[str, Message | Json] = {"who": who, "attack": attack or say("card-attack")}
    if is_defence:
        facts["side"] = "any" if clause.any_side else "enemy"
        facts["aimed"] = "yes" if "aimed" in clause.needs else "no"
    elif clause.when in _NAMING_THE_FOE:
        facts["foe"] = selection(Select("enemy", sorts=clause.against), "any")
    elif clause.when in ("targeted", "after_cypher"):
        owner = next((it for it in clause.needs if it.endswith("_cypher")), "any")
        facts["cypher"] = say(f"card-cypher-{owner.removesuffix('_cypher')}")
    is_plain = clause.when == "hitting" and clause.of is None
    when = f"{clause.when}-own" + "-any" * (attack is None) if is_plain else clause.when
    found = [nested(f"card-when-{when}", **facts)]
    if clause.against and clause.when not in _NAMING_THE_FOE:
        found.append(nested("card-by" if is_defence else "card-on", whom=sorts_of(clause.against)))
    found += [say("card-need-aimed")] * ("aimed" in clause.needs and not is_defence)
    is_early = clause.when == "hitting" and clause.deed in _MOVING
    return found + [say("card-before-damage")] * is_early


def _attack(clause: Clause) -> Message | None:
    """The attacks that it asks about, unless any will do."""
    forms = [say(f"card-form-{need}") for need in clause.needs if need in _FORMS]
    parts = [say("card-this-weapon")] * ("weapon" in clause.needs)
    parts += [say("card-wielding", weapon=clause.wielding)] * bool(clause.wielding)
    if 0 < len(forms) < len(_FORMS):
        parts.append(nested("card-attack-of", kinds=joined("card-either", forms)))
    parts += [say("card-of-damage", types=clause.damage)] * bool(clause.damage)
    return listed(parts) if parts else None


def _standing(clause: Clause) -> tuple[list[Message], Message]:
    """The attacks in which it holds are said first, unless they can follow it unmistakably."""
    is_any_range = "fury" in clause.needs or "weapon" in clause.needs
    gains = listed(boosts(clause.boosts, is_any_range) or [say("card-idle")])
    if clause.per != "once":
        whom = models(clause.whom)
        gains = nested(f"card-per-{clause.per}", gains=gains, whom=whom, most=clause.amount)
    is_defence, attack, foe = clause.boosts.keys() <= _DEFENCES, _attack(clause), clause.against
    head = []
    if len(clause.boosts) > 1 or clause.per != "once" or (attack and foe):
        if attack:
            head.append(nested("card-under" if is_defence else "card-with", attack=attack))
        if foe:
            head.append(nested("card-by" if is_defence else "card-on", whom=sorts_of(foe)))
    elif attack:
        gains = nested("card-facing" if is_defence else "card-making", gains=gains, attack=attack)
    elif foe:
        gains = nested("card-against", gains=gains, whom=sorts_of(foe))
    if clause.to == "all":
        gains = nested("card-aura", whom=selection(clause.whom, "all"), gains=gains)
    return head, gains


def _steps(steps: Steps, clause: Clause, lends: list[Clause], known: Abilities) -> Message:
    parts = [_effect(steps, _whom(steps, clause), clause, lends, known)]
    for step in steps.then:
        whom = say("card-whom-same") if step.to == "unit" else _whom(step, clause)
        parts.append(_effect(step, whom, clause, [], known))
    return joined("card-then", parts)


def _whom(effect: Effect, clause: Clause) -> Message:
    if effect.to in ("one", "all"):
        return selection(effect.whom, effect.to)
    if effect.to == "actor" and effect.deed in _OF_A_UNIT:
        return say("card-whom-that-unit")
    if effect.to == "other" and effect.deed in _OF_A_UNIT:
        return nested("card-whom-unit-of", whom=_party(effect.to, clause))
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
        "sorts": sorts_of([*effect.only, *["solo"] * (deed == "replace")]),
        "when": clause.when,
        "near": selection(effect.whom, "one") if deed == "escort" else _near(effect, clause),
        "using": say(f"card-using-{effect.using}"),
    }
    notes = boosts(effect.boosts)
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
            nested(
                "card-each-another" if effect.near or effect.targets == "passed" else "card-only",
                whom=facts["near"],
            )
        )
    variant = ""
    if deed == "attack" and effect.measure == "fixed" and counted == 1:
        variant = "-each" if effect.targets == "passed" else "-once"
    if deed in ("attack", "channel") and clause.when in ("threatened", "hitting"):
        notes.append(say("card-afterwards"))
    notes += [say("card-counted-now")] * (deed == "attack" and clause.when == "attacking")
    notes += [say("card-rolled-apart")] * (effect.to == "all" and effect.measure.endswith("dice"))
    if deed == "replace" and clause.when == "after_destroying":
        variant = "-slain"
    needed = {key: facts.get(key, 0) for key in _FACTS.get(deed, "whom").split()}
    text = nested(f"card-do-{deed}{variant}", **needed)
    return nested("card-noted", text=text, note=joined("card-also", notes)) if notes else text


def _near(effect: Effect, clause: Clause) -> Message:
    if effect.near is not None:
        return selection(effect.near, "one")
    return _party(effect.targets, clause)


def _boon(effect: Effect, whom: Message, lends: list[Clause], known: Abilities) -> Message:
    gains = boosts(effect.boosts)
    for lent in _lent(lends, known):
        gains.append(nested("card-quoted", text=lent) if lent.id == "card-clause" else lent)
    if effect.attack is not None:
        gains.append(nested("card-lent-weapon", text=weapon_text(effect.attack, known)))
    text = listed(gains or [say("card-idle")])
    if effect.to not in ("unit", "self"):
        text = nested("card-aura", whom=whom, gains=text)
    return nested(f"card-lasts-{effect.lasts}", gains=text)
