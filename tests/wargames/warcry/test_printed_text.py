"""Printed text becomes rules, whole or not at all. The sentences are invented."""

import random

import pytest

from gunbai.engine import wording
from gunbai.wargames.warcry.content import card_lists, describing, specs
from gunbai.wargames.warcry.content.base_set import BASE_SET
from gunbai.wargames.warcry.content.printed import grammar, reading
from tests.wargames.warcry.table import PLAIN, asked, fate, fight, play, seat, stat, table
from tests.wargames.warcry.test_files import as_csv


def read(text, kind="Infantry", name="A", cost=1):
    die = 3 if kind in ("Tactic", "Command", "Reaction", "Strategy") else ""
    numbers = ["", ""] if die else [3, 4]
    rows = [["Name", "Type", "Cost", "Strength", "Tactic Points", "Die", "Text"]]
    listed = card_lists.read(
        "a.csv", as_csv([*rows, [name, kind, cost, *numbers, die, text]]).encode()
    )
    (card,) = listed.cards.values()
    return card


def said(text, kind="Infantry"):
    card = read(text, kind)
    assert (card.text, card.printed) == ("", text)
    parts = (part for line in describing.lines(card) for part in line)
    return " ".join(wording.render(part, "en", "warcry") for part in parts)


def table_with(text, kind, ours, theirs, hand="", cost=0, **more):
    card = read(text, kind, "It", cost or int(kind not in ("Tactic", "Command", "Reaction")))
    assert not card.text
    content = {"cards": {**PLAIN, "it": specs.written(card)}}
    return table(ours, theirs, hand, content=content, **more)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        (
            "WarCry: This flyer unit gets +9 strength vs. Orc or Skaven units.",
            "WarCry, if this unit is flying, if the opposing unit is Orc or Skaven: "
            "Give this unit +9 strength.",
        ),
        (
            "Support Tactic Commit: Your unit gets +7 leadership for each of your other flyers.",
            "Support: As a cost, commit this unit. "
            "Give your fighter +7 leadership for each of your other flying units.",
        ),
        (
            "Spell Command (6): Destroy an enemy flyer unless it passes a strength test.",
            "Command, a spell of 6 spell points: Choose one of the enemy’s flying units. Test the "
            "strength of the chosen unit. If the test is failed, destroy the chosen unit.",
        ),
        (
            "Reaction: After one of your Kislev units is routed, draw 7 cards.",
            "Reaction, when one of your Kislev units is routed: Draw 7 action cards.",
        ),
        (
            "Combat Tactic: Roll.\n2 or less: Draw 7 cards.",
            "Tactic: Make a roll. If that roll is 2 or less, draw 7 action cards.",
        ),
        (
            "WarCry: The enemy unit gets -X leadership. X equals half this unit's printed "
            "strength.",
            "WarCry: Give the opposing unit −N leadership, where N is the printed strength of this "
            "unit, divided by 2 and rounded up.",
        ),
        (
            "While this unit is committed, enemy flyers may not block.",
            "Always, if this unit is committed: Each of the enemy’s flying units is barred from "
            "blocking.",
        ),
    ],
)
def test_a_sentence_means_what_it_says(text, meaning):
    assert said(text) == meaning


@pytest.mark.parametrize(
    "variant",
    [
        "COMBAT TACTIC:  this unit gets ＋７ strength and “Terror:9”",
        'Combat Tactci: This unit gains +7 strength, and "Terror: 9."',
    ],
)
def test_case_width_quotes_and_a_slip_of_the_finger_do_not_matter(variant):
    assert said(variant) == said('Combat Tactic: This unit gets +7 strength and "Terror: 9".')


def test_where_the_lines_break_does_not_matter():
    first, second = "WarCry: Draw 7 cards.", "Command: Draw 9 cards."
    assert said(f"{first} {second}") == said(f"{first}\n{second}")
    limit = "Only playable while blocking."
    assert said(f"{limit}\n{first}", "Tactic") == said(f"{first} {limit}", "Tactic")


def test_a_cards_own_numbers_and_limits_are_read():
    text = "Long Ranged Attack: 9\nWizard: 7\nVeteran: Old Vole/Young Vole\n"
    card = read(text + "You may have up to 9 copies of this card in your deck.")
    assert (card.range, card.ranged, card.wizard, card.copies) == ("long", 9, 7, 9)
    assert (card.veteran, card.text) == (("Old Vole", "Young Vole"), "")
    assert read("Kislev Cavalry Only", "Attachment").bearer.all == ("tag:Kislev", "cavalry")


@pytest.mark.parametrize(
    "text",
    [
        "Combat Tactic: This unit gets +7 strength if it rains.",
        "Combat Tactic: This unit gets +7 strength.\nVoles Only",
        # Which unit is "it"?
        "WarCry: This unit gets +7 strength. The enemy unit gets +7 strength. Destroy it.",
        # Is the draw conditional too?
        "WarCry: Draw 7 cards and this unit gets +7 strength if you have a flyer unit.",
        # The draw would be mistaken for the roll.
        "WarCry: Roll. Draw 7 cards. This unit gets a strength bonus equal to the roll.",
        "WarCry: This unit gets +X strength.",
        "WarCry: This unit gets a +d6 strength token.",
        "WarCry: No effect, or +7 strength if it is ready.",
        "WarCry: Roll. 5+: This unit gets +7 strength or +7 leadership.",
        "WarCry Destroy a flyer unit: Draw X cards. X equals the destroyed unit's strength.",
        "WarCry: Rout the enemy unit.",
        # No effect shuffles away the cards that lie in order on top.
        "WarCry: Draw 7 cards. Shuffle your action deck.",
        # A unit can enter play without being mustered.
        "Reaction: After this unit enters play, draw 7 cards.",
        # Support is not played by the unit that fights.
        "Reaction: After the enemy unit plays a WarCry (including Spell and Support WarCries), "
        "draw 7 cards.",
        # Either player's strategies would be taken for yours.
        "Reaction: After a spell is played that destroys one of your strategy cards, draw 7 cards.",
        # The first bonus could bring about the second case.
        "WarCry: If this unit's strength is less than the enemy unit's strength, this unit gets +7 "
        "strength. If this unit's strength is greater than the enemy unit's strength, "
        "draw 7 cards.",
        "Your other units gain:\nTerror: 2",
        "Ranged Attack: X",
    ],
)
def test_text_that_is_unknown_or_ambiguous_is_not_enforced(text):
    card = read(text)
    assert card.text == text
    assert {effect.do for one in card.abilities for effect in one.effects} <= {"by_hand"}


@pytest.mark.parametrize(
    ("text", "kind", "ability"),
    [
        (
            "Spell WarCry Discard 2 cards (4): It rains.",
            "Infantry",
            {"when": "warcry", "spell": 4, "costs": [{"do": "discard_cards", "amount": 2}]},
        ),
        (
            "Reaction: After this unit is routed, it rains. Playable while committed.",
            "Infantry",
            {"when": "reaction", "on": {"event": "routed", "who": "self"}, "while_committed": True},
        ),
        ("Reaction: After it rains, sing.", "Reaction", {"when": "any_time"}),
        ("Sing.", "Command", {"when": "command"}),
    ],
)
def test_an_unread_ability_keeps_its_time_and_cost_for_the_referee(text, kind, ability):
    assert specs.written(read(text, kind).abilities) == [
        {**ability, "effects": [{"do": "by_hand"}]}
    ]


def test_a_base_card_stands_in_only_for_its_own_text_and_numbers(monkeypatch):
    card = BASE_SET["wc_hail_of_doom"]
    monkeypatch.setitem(reading._DIGESTS, "wc_hail_of_doom", reading.digest("WarCry: It hails."))

    def row(text, cost=card.cost):
        written = f"Name,Type,Cost,Die,Text\n{card.name},Tactic,{cost},{card.die},{text}"
        return card_lists.read("a.csv", written.encode()).cards["hail_of_doom"]

    assert (row("warcry:  it hails").abilities, row("WarCry: It hails.").text) == (
        card.abilities,
        "",
    )
    assert row("WarCry: It hails twice.").text
    assert row("WarCry: It hails.", card.cost + 1).text


def test_any_jumble_of_the_grammars_words_is_read_or_left_alone():
    pieces = [
        *("this unit", "your unit", "the enemy unit", "it", "that unit", "1 of your flyers"),
        *("gets +1 strength", "and", "or", ",", ".", "if you win this combat", "destroy", "commit"),
        *("unless it passes a strength test", "draw X cards", "you may", "roll", "X equals", '"'),
        *("for each card in your hand", "instead", "after", "is destroyed", "no effect"),
    ]
    chance = random.Random(1)
    for _ in range(300):
        heading = chance.choice(["", "WarCry:", "Reaction: After", "Spell Command (X):"])
        card = read(" ".join([heading, *chance.choices(pieces, k=chance.randint(1, 5))]))
        specs.check(card)


@pytest.mark.parametrize("piece", ["if attacking ", "non ", 'while attached it has " WarCry: '])
def test_the_work_is_bounded_however_deeply_a_text_nests(piece, monkeypatch):
    sought, matches = [], grammar.Phrase._matches
    monkeypatch.setattr(
        grammar.Phrase, "_matches", lambda *args: sought.append(1) or matches(*args)
    )
    for times in (5, 22, 990 // len(piece)):
        assert read(f"WarCry: {(piece * times)[:990]}").text
    assert len(sought) < 20_000


def test_a_bonus_is_changed_once_and_later_reactions_see_it_changed():
    text = (
        "Reaction: After an enemy unit gets a strength bonus of 3 or more, reduce that bonus to 1."
    )
    cards = {"lunge": specs.written(read("Combat Tactic: This unit gets +6 strength.", "Tactic"))}
    cards["it"] = specs.written(read(text, "Reaction", cost=0))
    state = table("infantry1", "infantry1", "lunge", "it it", content={"cards": PLAIN | cards})
    play(state, "attack a1 b1")
    while not (plays := [one for one in state.legal_actions() if "lunge" in one]):
        state.apply("pass")
    play(state, plays[0])
    while not (plays := [one for one in state.legal_actions() if one.startswith("play it")]):
        state.apply("pass")
    play(state, plays[0])
    assert stat(state, "a1") == 2
    assert not any(one.startswith("play it") for one in state.legal_actions())


def use(state, word, *before):
    """Pass until an action with that word is open, and take it."""
    play(state, *before)
    while not (found := [one for one in state.legal_actions() if word in one]):
        state.apply("pass")
    return play(state, found[0])


def settle(state):
    while asked(state) in ("answer", "reaction"):
        state.apply("pass")


def test_a_unit_left_alone_may_follow_up():
    text = "WarCry: Destroy the enemy unit. This unit may make a follow-up attack."
    state = table_with(text, "Infantry", "it", "infantry9, infantry1")
    fight(use(state, "use", "attack a1 b1"))
    assert (fate(state, "b1"), fate(state, "a1")) == ("gone", "ready")
    assert any(one.startswith("follow") for one in state.legal_actions())


def test_extra_points_are_spent_only_if_the_unit_has_them_besides_the_cost():
    text = "Combat Tactic: This unit gets +1 strength. You may pay 3 extra tactic points to get "
    text += "+9 strength instead."
    state = table_with(text, "Tactic", "infantry1", "infantry1", "it it", cost=1)
    settle(use(state, "it/2", "attack a1 b1"))
    assert (stat(state, "a1"), seat(state, 0)["units"][0]["spent"]) == (10, 4)
    dearer = table_with(text, "Tactic", "infantry1", "infantry1", "it", cost=2)
    assert not any("it/2" in one for one in play(dearer, "attack a1 b1").legal_actions())


def test_a_fixed_roll_turns_no_card():
    text = "Reaction: Before this unit makes a combat roll, that roll is 5."
    state = table_with(text, "Infantry", "it", "infantry6", dice=(1, 1))
    fight(use(state, "use", "attack a1 b1"))
    assert fate(state, "b1") == "gone"


def test_a_count_is_taken_as_an_excess_and_divided():
    text = "WarCry: This unit gets +2 strength for each enemy unit in excess of the number of your "
    text += "units. This unit gets +1 leadership for every 2 enemy units."
    state = table_with(text, "Infantry", "it", "infantry1, infantry1, infantry1")
    use(state, "use", "attack a1 b1")
    assert (stat(state, "a1"), stat(state, "a1", "leadership")) == (7, 1)


def test_x_units_are_picked():
    text = "Spell Command (X): Commit X enemy units."
    state = table_with(text, "Infantry", "it", "infantry1, infantry2", us={"spell_points": 5})
    use(use(use(state, "use"), " 2"), "b1")
    assert (fate(state, "b1"), fate(state, "b2")) == ("committed", "committed")
    assert seat(state, 0)["spell_points"] == 3


def test_an_attachment_moves_to_another_unit():
    text = "Command: Move this attachment to one of your units."
    state = use(table_with(text, "Attachment", "infantry1 it, infantry2", "infantry1"), "use")
    settle(state)
    assert [one["attachments"] for one in seat(state, 0)["units"]] == [[], ["it"]]


def test_a_ban_on_combat_tactics_covers_those_on_units():
    text = "WarCry: You may not play any more combat tactics.\nCombat Tactic: Draw 7 cards."
    state = use(table_with(text, "Infantry", "it", "infantry1"), "use", "attack a1 b1")
    play(state, "pass")
    assert not any("it/2" in one for one in state.legal_actions())


def test_a_discard_is_laid_on_the_deck_and_is_the_next_card_drawn():
    text = "Command: Put 1 card from your discard pile on top of your deck. Draw 1 card."
    us = {"actions": {"discard": ["die6"], "stock": ["die1"] * 29}}
    state = use(table_with(text, "Infantry", "it", "infantry1", us=us), "use")
    assert seat(state, 0)["actions"]["hand"] == ["die6"]


def test_a_bonus_stops_at_its_maximum_and_counts_other_units_by_their_printed_numbers():
    text = "WarCry: This unit gets +2 strength for each other unit with a printed strength of 2 or "
    state = table_with(f"{text}more (maximum +3).", "Infantry", "it", "infantry2, infantry4")
    assert stat(use(state, "use", "attack a1 b1"), "a1") == 6
    state = table_with(f"{text}more.", "Infantry", "it", "infantry1 good_steel, infantry4")
    assert stat(use(state, "use", "attack a1 b1"), "a1") == 5


def test_an_effect_can_wait_for_a_slaughter():
    text = "WarCry: If this combat ends in a slaughter, draw 7 cards."
    for enemy, held in (("infantry3", 8), ("infantry9", 1)):
        state = use(
            table_with(text, "Infantry", "it, coward", f"{enemy}, coward"), "use", "attack a1 b1"
        )
        while state.position()["fight"]:
            state.apply("pass")
        assert len(seat(state, 0)["actions"]["hand"]) == held


def test_a_reaction_can_ask_what_a_card_does():
    text = "Reaction: After you play an ability that grants a strength bonus, draw 7 cards."
    for amount, is_offered in (("+1", True), ("-1", False)):
        both = f"WarCry: This unit gets {amount} strength.\n{text}"
        state = use(table_with(both, "Infantry", "it", "infantry9"), "use", "attack a1 b1")
        assert any("it/2" in one for one in state.legal_actions()) == is_offered


def test_an_army_can_be_worth_more_than_the_battle_gives():
    text = "Command: Draw 7 cards. Only playable if your enemy has more gold in play than "
    for count in (6, 7):
        army = ", ".join(["infantry1"] * count)
        state = table_with(f"{text}prescribed by the battle.", "Infantry", "it", army)
        assert any(one.startswith("use") for one in state.legal_actions()) == (count * 3 > 20)
