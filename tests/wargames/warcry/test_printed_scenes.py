"""Printed text, once read, does what it says. The sentences are invented.

Each scene is written as in `test_base_set.py`, with `it` for the card, and is saved and loaded
again at every step.
"""

import pytest

import gunbai
from gunbai.wargames.warcry.content import specs
from tests.wargames.warcry.table import PLAIN, action, bearing, do, table
from tests.wargames.warcry.test_base_set import follow, side
from tests.wargames.warcry.test_printed_text import read, said

OTHERS = {
    "boost": action("tactic", do("strength", 1)),
    "cry": action("warcry", do("strength", 2)),
    "hex": action("warcry", do("strength", 2), spell=0),
    "rob": action("tactic", do("discard", 1)),
    "shed": action("tactic", do("discard_cards", 1)),
    "study": action("tactic", do("draw", 1)),
    "stun": action("tactic", do("commit", to="foe")),
    "rest": action("tactic", do("commit")),
    "chase": action("tactic", do("routs")),
    "press": action("tactic", do("follows_up")),
    "dare": action("tactic", do("test", stat="strength"), do("strength", 7, needs=["passed"])),
    "plan": {**action("always", do("strength", 1, to="army")), "type": "strategy"},
    "crier": bearing("support_warcry", do("strength", 1, to="ally")),
    "vole": {**PLAIN["cavalry3"], "name": "Vole", "tags": ["Orc"]},
    "mole": {**PLAIN["flyer3"], "name": "Mole", "tags": ["Orc"]},
    "pike": {"name": "Pike", "type": "attachment", "slot": "weapon", "cost": 1, "strength": 2},
}
# By what they show: the card's type and text, and its scenes.
SCENES = {
    "the target of a follow-up is picked after a rout, and only then": (
        "Infantry",
        "WarCry: If you rout the enemy unit, choose the target of your follow-up attack.",
        "it | infantry1, infantry1, infantry1 reserve | hand chase | attack a1 b1; it; chase; "
        "attack a1 b3",
        "it | infantry1, infantry1, infantry1 reserve | hand press | attack a1 b1; it; press; "
        "follow up",
    ),
    "a leave to block is taken or left": (
        "Infantry",
        "This unit may block attacks that target your flyers.",
        "it, flyer3 | infantry1 | turn 1 | attack b1 a2; accept; end; a2 ready; b1 gone",
        "it, flyer3 | infantry1 | turn 1 | attack b1 a2; pass; end; a1 ready",
    ),
    "another unit's leave to block": (
        "Infantry",
        "Ready infantry units may block an attack on this unit.",
        "it, infantry3 | infantry1 | turn 1 | attack b1 a1; pick a2; end; a1 ready; a2 committed",
        "it, infantry3 | infantry1 | turn 1 | attack b1 a1; pass; end; a2 ready",
        "it, cavalry3 committed | infantry1 | turn 1 | attack b1 a1; never pick",
    ),
    "a failed test is tried again": (
        "Infantry",
        "Reaction: After you fail a strength test, re-roll.",
        "it | infantry1 | hand dare, top die3 die6 die2 | attack a1 b1; dare; it; a1 strength 10",
        "it | infantry1 | hand dare, dice 6 3 | attack a1 b1; dare; it; a1 strength 3; never it",
    ),
    "a failed rout check is tried again": (
        "Infantry",
        "Reaction: After this unit fails a rout check, re-roll.",
        "it | coward, infantry1 | top die3 die4 die1 die6 | attack a1 b1; it; follow",
        "it | coward, infantry1 | top die3 die4 die1 die1 | attack a1 b1; it; never follow",
    ),
    "whose effect committed it": (
        "Infantry",
        "Reaction: After this unit is committed by an enemy card effect, draw 7 cards.",
        "it | infantry1 | their_hand stun | attack a1 b1; stun; it; hand 8",
        "it | infantry1 | hand rest | attack a1 b1; rest; never it",
    ),
    "a rout by an effect": (
        "Infantry",
        "Reaction: After this unit routs an enemy unit with a card effect, draw 7 cards.",
        "it | coward | hand chase | attack a1 b1; chase; it; hand 8",
        "it | coward | | attack a1 b1; never it",
    ),
    "a forced discard": (
        "Infantry",
        "Reaction: After an enemy's card effect causes you to discard, draw 7 cards.",
        "it | infantry1 | their_hand rob | attack a1 b1; rob; it; hand 7",
        "it | infantry1 | hand shed | attack a1 b1; shed; never it",
    ),
    "a draw by an effect": (
        "Infantry",
        "Reaction: After your enemy uses a card effect to draw 1 or more cards, draw 7 cards. "
        "Not playable in the muster phase.",
        "it | infantry1 | their_hand study | attack a1 b1; study; it; hand 8",
        "it | infantry1 | hand study | attack a1 b1; study; never it",
    ),
    "a ban on a unit leaves the others free": (
        "Infantry",
        "Combat Tactic: The enemy unit gets -7 leadership and may not play WarCries.",
        "it | infantry1, crier | their_hand cry | attack a1 b1; it; b1 leadership -1; "
        "cannot cry; can crier",
    ),
    "a ban on a named card": (
        "Infantry",
        "WarCry: Name a card. Your enemy may not play cards with that name.",
        "it | infantry7 | their_hand boost cry | attack a1 b1; it; pick boost; b1 strength 7; "
        "cannot boost; can cry",
    ),
    "late WarCries": (
        "Infantry",
        "This unit may play non-spell WarCry cards as normal combat tactics.",
        "it | infantry1 | hand boost cry hex | attack a1 b1; boost; cry; a1 strength 6; never hex",
    ),
    "a shot by a unit that has none": (
        "Infantry",
        'Command: This unit makes a "Ranged Attack: 7" without committing.',
        "it reserve, infantry1 | infantry6, infantry1 reserve | | it; cannot shoot b2; "
        "shoot a1 b1; end; b1 committed; a1 ready",
    ),
    "an attachment changes hands": (
        "Infantry",
        "Combat Tactic: Move 1 weapon from one of your other units to this unit.",
        "it, infantry1 pike | infantry1 | | attack a1 b1; it; a1 strength 5; a2 attachments 0",
        "it pike, infantry1 pike | infantry1 | | attack a1 b1; it; a2 attachments 1",
    ),
    "a speed is replaced": (
        "Infantry",
        'Your cavalry units have the keyword "Cavalry" replaced with "Flyer".',
        "it, cavalry3 | infantry1, flyer1 reserve | | cannot attack a1 b2; attack a2 b2; end",
        "it, cavalry3 | infantry1, flyer1 | | attack a2 b1; never block b2",
    ),
    "a shared keyword": (
        "Tactic",
        "WarCry: This unit gets +7 strength for each of your other units with the same army "
        "keyword as this unit.",
        "vole, mole, cavalry1, infantry1 | infantry1 | | attack a1 b1; it; a1 strength 17",
    ),
    "an unshared keyword": (
        "Tactic",
        "WarCry: Commit all enemy units with a different army keyword than the enemy unit.",
        "flyer3 | vole, cavalry1, mole | | attack a1 b1; it; b2 ready; b3 committed",
    ),
    "the loser's namesakes": (
        "Tactic",
        "Combat Tactic: If you win this combat, destroy all other enemy units with the same name "
        "as the losing unit.",
        "flyer7 | vole, vole, mole | | attack a1 b1; it; end; b2 gone; b3 ready",
    ),
    "the army's side": (
        "Tactic",
        "WarCry: This unit gets +7 strength. Only playable in a Grand Alliance army.",
        "infantry1 | infantry1 | | attack a1 b1; it; a1 strength 8",
        "infantry1 | infantry1 | turn 1, their_hand it | attack b1 a1; cannot it",
    ),
    "after a combat that was won": (
        "Tactic",
        "WarCry: If you win this combat, at the end of the combat draw 7 cards.",
        "infantry7 | infantry1 | | attack a1 b1; it; end; hand 8",
        "infantry1 | infantry7 | | attack a1 b1; it; end; hand 1",
    ),
    "the size of the deck": (
        "Tactic",
        "WarCry: This unit gets +2 strength for every 7 cards in your action deck.",
        "infantry1 | infantry1 | | attack a1 b1; it; a1 strength 9",
    ),
    "a bonus outlasts a cost": (
        "Infantry",
        "Reaction Discard 1 card: After the enemy unit gets a strength bonus, draw cards equal to "
        "that bonus.",
        "it | infantry1 | their_hand cry | attack a1 b1; cry; it; hand 2",
    ),
    "an attachment from the deck": (
        "Infantry",
        "Combat Tactic: Search your army deck for a weapon and attach it to this unit.",
        "it | infantry1 | army pike | attack a1 b1; it; pick pike; a1 strength 5",
    ),
    "a strategy from the discards": (
        "Infantry",
        "Combat Tactic Discard your hand: Put a strategy card from your discard pile into play.",
        "it | infantry1 | hand plan | attack a1 b1; it; plan; strategies plan",
    ),
    "an attack from the reserve": (
        "Command",
        "Command: Attack with one of your infantry units in the reserves.",
        "infantry1, infantry7 reserve | infantry1 | | it a2; attack a2 b1; end; b1 gone",
    ),
    "copies that either side played": (
        "Tactic",
        "Combat Tactic: This unit gets +7 strength for each copy of this card already played "
        "this combat.",
        "infantry1 | infantry1 | their_hand it | attack a1 b1; it a1; it b1; b1 strength 8",
    ),
}


def act_out(card, scene):
    ours, theirs, terms, steps = scene.split("|")
    terms = {name: words for name, *words in map(str.split, filter(str.strip, terms.split(",")))}
    terms["hand"] = ["it"] * (not card.is_army) + terms.get("hand", [])
    dice = terms.get("dice", [3, 3])
    us, them = (side(terms, whose, die) for whose, die in zip(("", "their_"), dice, strict=True))
    cards, turn = {**OTHERS, "it": specs.written(card)}, int(terms.get("turn", [0])[0])
    state = table(ours, theirs, us=us, them=them, cards=cards, turn=turn)
    for step in steps.split(";"):
        print(step, state.legal_actions()[:12])
        follow(state, step)
        state = gunbai.from_position(state.position())


@pytest.mark.parametrize("name", SCENES)
def test_a_text_does_what_it_says(name):
    kind, text, *scenes = SCENES[name]
    card = read(text, kind, "It", int(kind == "Infantry"))
    assert not card.text
    for scene in scenes:
        act_out(card, scene)


def test_a_span_after_a_rule_leaves_a_bonus_its_own():
    text = "WarCry: This unit gets +7 strength and may not be routed this combat."
    assert said(text) == "WarCry: Give this unit +7 strength. This unit is safe from routs."


def test_a_ban_on_one_unit_is_never_read_as_one_on_its_player():
    text = "Enemy units may not play spells while in combat with this unit."
    assert read(text).text == text


@pytest.mark.parametrize("copies", ["copy of this unit in your discard pile", "copy of this unit"])
def test_copies_of_a_unit_are_never_taken_for_copies_of_another_card(copies):
    text = f"Combat Tactic: Draw 7 cards for each {copies}."
    assert not read(text).text
    assert read(text, "Tactic").text == read(text, "Attachment").text == text


def test_a_shuffle_after_a_search_is_the_searchs_own():
    text = "Command: Search your action deck for a WarCry card and add it to your hand."
    assert said(f"{text} Shuffle your deck.") == said(text)


def test_the_cards_of_the_enemy_unit_leave_out_support():
    text = "WarCry: Draw 7 cards for each tactic card played by the enemy unit."
    assert "the enemy’s tactic or WarCry cards played" in said(text)
