"""Every word of the vocabulary can be said in both languages, and no two are said alike."""

import re

import pytest

from gunbai.engine import schema, wording
from gunbai.wargames.warcry.content import describing
from gunbai.wargames.warcry.content.ability_checks import KEYS_OF, SOURCES_OF
from gunbai.wargames.warcry.content.ability_specs import DELAYS
from gunbai.wargames.warcry.content.specs import CardSpec
from gunbai.wargames.warcry.core import vocabulary as vo


def text(card, language):
    gap = " " if language == "en" else ""
    return [
        gap.join(wording.render(part, language, "warcry") for part in line)
        for line in describing.lines(card)
    ]


def effect(do="commit", **more):
    amount = {"amount": 2} if "amount" in KEYS_OF.get(do, ()) else {}
    return {"effects": [{"do": do, **amount, **more}]}


def said(ability, language="en"):
    abilities = [{"when": "tactic", **effect(), **ability}]
    card = {"name": "Scouts", "type": "infantry", "cost": 1, "abilities": abilities}
    return text(schema.read(card, CardSpec), language)[0]


KINDS = [*vo.KINDS[:-1], "tag:Orc", "tag:Dwarf"]
FAMILIES = {
    "verbs": [effect(verb) for verb in vo.VERBS],
    "timings": [{"when": when} for when in vo.TIMINGS],
    "events": [{"on": {"event": event}} for event in (*vo.EVENTS, *vo.MIRRORS)],
    "rolls": [{"on": {"event": "rolled", "roll": roll}} for roll in vo.ROLLS],
    "selectors": [effect(to=to) for to in vo.SELECTORS],
    "units": [effect(to="army", only={"any": [kind]}) for kind in KINDS],
    "cards": [effect("recover", cards={"none": [kind]}) for kind in KINDS],
    "conditions": [{"needs": [condition]} for condition in vo.CONDITIONS],
    "counts": [effect("strength", times={"of": of}) for of in vo.MEASURES],
    "checks": [{"checks": [{"of": of, "least": 2}]} for of in vo.MEASURES],
    "short counts": [effect("strength", per=per) for per in vo.COUNTS],
    "sources": [effect(verb, source=it) for verb, sources in SOURCES_OF.items() for it in sources],
    "spans": [effect("strength", lasts=span) for span in vo.SPANS[:-1]],
    "delays": [effect(at=at) for at in DELAYS],
    "payings": [effect("play", paying=paying) for paying in vo.PAYINGS],
    "deciders": [
        effect("discard_cards", player=player, by=by, may=may)
        for player in ("you", "opponent")
        for by in ("you", "opponent", "chance")
        for may in (False, True)
    ],
    "marks": [
        *({key: True} for key in ("while_committed", "alternative", "attached", "from_hand")),
        *({key: 2} for key in ("cost", "spell", "uses")),
        {"each": "command"},
        {"costs": [{"do": "commit"}]},
        {},
    ],
}


@pytest.mark.parametrize("language", wording.LANGUAGES)
@pytest.mark.parametrize("family", FAMILIES)
def test_each_word_has_a_wording_of_its_own(family, language):
    texts = [said(ability, language) for ability in FAMILIES[family]]
    assert [one for one in texts if texts.count(one) > 1] == []
    assert language == "en" or not re.search("[a-z]", "".join(texts))


def test_the_parts_of_a_sentence_compose():
    ready_orcs = {"who": "friends", "only": {"all": ["ready", "tag:Orc"]}}
    ability = {"when": "warcry", "needs": ["melee"], **effect("strength", times=ready_orcs)}
    assert said(ability) == (
        "WarCry, in melee: Give this unit +2 strength for each of your other ready Orc units."
    )
    assert said(effect("destroy", to="enemies", pick=1, by="opponent", may=True, at="wins")) == (
        "Tactic: When your side wins this combat, the enemy may destroy 1 of their own units."
    )
    assert said(effect("draw", player="opponent"), "ja") == (
        "【戦術】相手はアクションカード2枚を引く。"
    )


def test_plain_changes_to_one_unit_share_a_sentence():
    changes = [{"do": "strength", "amount": 2}, {"do": "leadership", "amount": -1}]
    both = "Tactic: Give this unit +2 strength and −1 leadership."
    assert said({"effects": changes}) == both
    for other in ({"to": "foe"}, {"lasts": "battle"}, {"needs": ["melee"]}, {"per": "reserve"}):
        apart = said({"effects": [changes[0], changes[1] | other]})
        assert apart.startswith("Tactic: Give this unit +2 strength. ")


def test_japanese_says_if_once_however_many_conditions_there_are():
    orc = {"who": "foe", "only": {"all": ["tag:Orc"]}}
    assert said({"needs": ["melee"]}, "ja").startswith("【戦術】通常戦なら、")
    both = said({"needs": ["melee"], "checks": [orc]}, "ja")
    assert both.startswith("【戦術】「通常戦」かつ「戦闘相手がオーク」なら、")
