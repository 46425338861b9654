"""The grammar's parts combine freely, and many wordings have one meaning. All are invented."""

import pytest

from tests.wargames.warcry.test_printed_text import read, said

SAME = [
    [
        "This unit gets +7 strength.",
        "This unit receives + 7 strenght",
        "This unit gains 7 strength.",
        "Give this unit a +7 strength bonus.",
        "Raise this unit's strength by seven.",
        "Add 7 to the strength of this unit.",
        "This unit's strength is increased by 7.",
        "This unit has its strength raised by 7.",
    ],
    [
        "The enemy unit gets -7 leadership.",
        "The enemy's unit loses 7 leadership.",
        "Decrease the opposing unit's leadership by 7.",
        "Subtract 7 from your opponent's leadership.",
    ],
    [
        "Return 7 flyers from your discard pile to your hand.",
        "Search your army discard pile for 7 flyer units and place them in your hand.",
        "Select seven flyers in your discard pile. Add those cards to your hand.",
    ],
    [
        "Destroy 7 weapons on the enemy unit.",
        "Destroy 7 enemy weapon attachments in the current combat.",
        "Choose 7 of the enemy unit's weapons and destroy them.",
    ],
    [
        "Neither player may play spells or reactions.",
        "No more spell cards and abilities or reactions may be used for the rest of the combat.",
    ],
    [
        "Draw 7 cards. Only playable while blocking a flyer.",
        "Draw 7 cards. This ability may only be used when you are blocking vs. flyers.",
        "Draw 7 cards. Not usable unless you are blocking a flyer unit.",
    ],
    [
        "If you have 7 or more Kislev units, draw 9 cards.",
        "Draw 9 cards if you control at least 7 Kislev units.",
        "Draw 9 cards, if you have 7+ Kislev units in play.",
        "Draw 9 cards if you have more than 6 Kislev units.",
    ],
    [
        "This unit gets +7 strength. If it is defending, it gets +9 strength instead.",
        "This unit gets +7 strength, or +9 strength while defending.",
        "This unit gets +7 strength (+9 strength as the defender).",
    ],
]


@pytest.mark.parametrize("wordings", SAME, ids=lambda wordings: wordings[0])
def test_wordings_of_one_meaning_are_read_alike(wordings):
    assert len({said(f"WarCry: {wording}") for wording in wordings}) == 1


@pytest.mark.parametrize(
    "effect",
    [
        "one of your flyers gets Terror: 7",
        "double the enemy unit's leadership",
        "your enemy discards 7 cards at random",
        "put 7 +1 strength tokens on this unit",
        "your enemy may not play support tactics",
        "remove 7 action cards in your enemy's discard pile from the game",
    ],
)
@pytest.mark.parametrize(
    "case",
    [
        "if the enemy unit has less leadership than this unit",
        "if none of your units are committed",
        "during the second or third battle",
        "if you win this combat by 7 or more",
    ],
)
def test_any_effect_takes_any_condition_before_or_after_it(effect, case):
    assert said(f"WarCry: {case}, {effect}.") == said(f"WarCry: {effect} {case}.")


@pytest.mark.parametrize(
    ("text", "kind", "meaning"),
    [
        (
            "WarCry: Draw 7 cards. Only playable while blocking or vs. Orcs.",
            "Infantry",
            "WarCry, when you block: Draw 7 action cards. "
            "Or instead, WarCry, if the opposing unit is Orc: Draw 7 action cards.",
        ),
        (
            "All units get +7 strength while defending.",
            "Strategy",
            "Always: The defender has +7 strength.",
        ),
        (
            "While in combat with this unit, enemy units get -7 strength.",
            "Infantry",
            "Always, if this unit is in the combat: The opposing unit has −7 strength.",
        ),
        (
            "WarCry Commit a flyer: After the combat, roll. On a 2 or less, draw 7 cards.",
            "Infantry",
            "WarCry: As a cost, commit 1 of your flying units. "
            "When this combat is over, make a roll. "
            "When this combat is over, if that roll is 2 or less, draw 7 action cards.",
        ),
        (
            "Units blocking this unit get -7 strength.",
            "Infantry",
            "Always, against a blocker, if this unit is in the combat: "
            "The opposing unit has −7 strength.",
        ),
    ],
)
def test_who_is_meant_and_when_follow_from_the_whole_sentence(text, kind, meaning):
    assert said(text, kind) == meaning


@pytest.mark.parametrize(
    "text",
    [
        # Whose is "its"?
        "WarCry: Commit 1 of your flyers. This unit gets a strength bonus equal to its leadership.",
        "WarCry: Destroy 1 enemy weapon. This unit gets a strength bonus equal to its gold cost.",
        # Each unit has a foe of its own.
        "All flyers get +7 strength vs. Orcs.",
        "WarCry: This unit gets +7 strength for the follow-up attack.",
    ],
)
def test_what_could_be_read_two_ways_is_left_to_the_players(text):
    assert read(text).text == text


@pytest.mark.parametrize(
    "text",
    [
        "This unit may block attacks that target your flyers.",
        "Ready cavalry units may block an attack on this unit.",
    ],
)
def test_a_leave_to_block_is_optional_and_no_reaction(text):
    assert said(text).startswith("Automatic, when an attack")
    assert "You may block" in said(text)


def test_a_ban_on_one_ability_is_read_only_if_it_ends_with_the_combat():
    text = "WarCry: Choose an ability on the enemy unit. That ability may not be played{}."
    assert "for this combat" in said(text.format(" during this combat"))
    assert read(text.format("")).text == text.format("")
