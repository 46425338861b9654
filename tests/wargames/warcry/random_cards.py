"""Cards made at random from the whole vocabulary. Whatever the spec check lets through is kept."""

from gunbai.engine import schema
from gunbai.engine.errors import InvalidData
from gunbai.wargames.warcry.content import ability_checks, specs
from gunbai.wargames.warcry.content.ability_specs import DELAYS
from gunbai.wargames.warcry.content.built_in import BUILT_IN
from gunbai.wargames.warcry.core import vocabulary as vo

VERBS = [*vo.VERBS, *list(vo.VERBS)[len(vo.LASTING) :] * 2, *["strength"] * 8]
TIMINGS = [*vo.TIMINGS, *["reaction", "trigger", "tactic"] * 3, "command"]


def is_valid(card):
    try:
        specs.check(schema.read(card, specs.CardSpec))
    except InvalidData:
        return False
    return True


def any_filter(chance):
    return {chance.choice(["all", "any", "none", "none"]): [chance.choice(vo.KINDS[:-1])]}


def any_count(chance):
    count = {"of": chance.choice(vo.MEASURES)}
    if vo.MEASURES.index(count["of"]) < vo.Measure.HAND:
        count["who"] = chance.choice(vo.SELECTORS)
    return count


def effect_options(chance):
    return {
        "to": chance.choice(vo.SELECTORS),
        "per": chance.choice(vo.COUNTS),
        "times": any_count(chance),
        "less": any_count(chance),
        "over": 2,
        "cap": 3,
        "only": any_filter(chance),
        "cards": any_filter(chance),
        "pick": chance.choice([1, 2, 30]),
        "player": chance.choice(vo.PLAYERS),
        "by": chance.choice(vo.PLAYERS),
        "source": chance.choice(vo.SOURCES),
        "paying": chance.choice(vo.PAYINGS),
        "stat": chance.choice(vo.NUMBERS[:3]),
        "lasts": chance.choice(vo.SPANS),
        "at": chance.choice(DELAYS),
        "needs": [chance.choice([*vo.CONDITIONS, *["passed", "failed"] * 9])],
        **dict.fromkeys(("may", "up_to", "army", "printed"), True),
    }


def any_effect(chance):
    effect = {"do": chance.choice(VERBS)}
    keys = ability_checks.KEYS_OF.get(effect["do"], ())
    if "amount" in keys:
        effect["amount"] = chance.choice([-2, 1, 1, 2, 3])
    for key, value in effect_options(chance).items():
        likelihood = 0.7 if key == "to" else 0.3 if key in keys else 0.1
        if (key in keys or key in ("may", "by", "at", "needs")) and chance.random() < likelihood:
            effect[key] = value
    return effect


def ability_options(chance):
    return {
        "needs": [chance.choice(vo.CONDITIONS)],
        "checks": [{**any_count(chance), "most": 4}],
        "target": any_filter(chance),
        "spell": chance.randint(0, 1),
        "uses": 2,
        "each": chance.choice(vo.SPANS[:3]),
        **dict.fromkeys(("while_committed", "attached", "from_hand"), True),
    }


def any_ability(chance, card):
    ability = {"when": chance.choice(TIMINGS), "effects": []}
    if ability["when"] in ("reaction", "trigger"):
        ability["on"] = {"event": chance.choice([*vo.EVENTS, *vo.MIRRORS])}
        if chance.random() < 0.3:
            ability["on"]["who"] = chance.choice(["self", "army", "enemies"])
    changes = [{"effects": None}] * 6 + [{"costs": [any_effect(chance)]} for _ in range(4)]
    changes += [{key: it} for key, it in ability_options(chance).items() if chance.random() < 0.15]
    for change in changes:
        longer = {"effects": [*ability["effects"], any_effect(chance)][:4]}
        changed = ability | (longer if "effects" in change else change)
        if is_valid({**card, "abilities": [changed]}):
            ability = changed
    return ability


def any_card(chance, name, kind):
    card = {"name": name, "type": kind, "cost": chance.randint(1, 4)}
    if kind in ("action", "strategy"):
        card.update(die=chance.randint(1, 6), cost=chance.randint(0, 1))
    else:
        card.update(strength=chance.randint(-1, 5), tactics=3, unique=chance.random() < 0.2)
        card.update(range=chance.choice(vo.RANGES[1:]), ranged=3, wizard=chance.randint(0, 2))
    if kind == "attachment":
        card["slot"] = chance.choice([*vo.SLOTS, None])
    abilities = []
    while len(abilities) < 2:
        ability = any_ability(chance, card)
        abilities += [ability] * bool(ability["effects"])
    return {**card, "abilities": abilities}


def any_deck(chance):
    kinds = {
        "army": [*vo.TYPES[:3] * 2, "infantry", "infantry", "attachment", "attachment"],
        "actions": [*["action"] * 8, *["strategy"] * 2],
    }
    deck = {"army": {}, "actions": {}, "cards": {}}
    for part in kinds:
        for number, kind in enumerate(kinds[part]):
            name = f"{kind}{number}"
            deck[part][name] = 3
            deck["cards"][name] = any_card(chance, name, kind)
    return deck


def any_deck_of(chance, cards, side):
    """Fifteen pairs in each deck. Those of the `cards` that are not built in come with it."""
    deck = {}
    for part in ("army", "actions"):
        suited = {
            card.name.casefold(): card_id
            for card_id, card in cards.items()
            if card.is_army == (part == "army")
            and card.alignment in (side, "neutral")
            and card.copies > 1
        }
        deck[part] = dict.fromkeys(chance.sample(sorted(suited.values()), 15), 2)
    own = {*deck["army"], *deck["actions"]} - BUILT_IN.keys()
    return {**deck, "cards": {card_id: specs.written(cards[card_id]) for card_id in sorted(own)}}
