"""Units that a pack puts together from the existing traits."""

import random
from contextlib import suppress

import pytest

import gunbai
from gunbai.engine import packs, schema, wording
from gunbai.engine.errors import InvalidData
from gunbai.engine.message import Message
from gunbai.engine.state import machine_of, moves_of
from gunbai.wargames.warchest.content.built_in import CONTENT
from gunbai.wargames.warchest.content.profile import Profile
from gunbai.wargames.warchest.core.roster import ATTRIBUTES, RESTRICTIONS, TACTICS
from gunbai.wargames.warchest.game import GAME
from tests.conformance import playing
from tests.wargames.coaching import adjust, refereed
from tests.wargames.warchest.table import broken_rule, is_settled, options, play, stack, table
from tools.fingerprint import ROOT

pytestmark = pytest.mark.rule("pack_units")
OUTRIDERS = gunbai.read_pack(ROOT / "examples/outriders.toml")


def pack(**units):
    return {"game": "warchest", "version": 1, "units": units}


def own(tactic=None, attributes="", restrictions=""):
    traits = {"attributes": attributes.split(), "restrictions": restrictions.split()}
    return {"coins": 5, "tactic": tactic, **traits}


def having(**units):
    return {"extra": {"content": {"units": units}}}


def test_a_new_unit_is_dealt_drafted_and_named_with_its_own_count_of_coins():
    def cards(seed, **options):
        position = gunbai.new_game("warchest", seed=seed, pack=OUTRIDERS, **options).position()
        return {*position.get("offered", ()), *position["seats"][0]["army"]}

    assert any("shinobi" in cards(seed) for seed in range(20))
    assert any("shinobi" in cards(seed, setup="draft", sets="siege") for seed in range(20))
    armies = [
        ["horse_archer", "knight", "scout", "ensign"],
        ["shinobi", "cavalry", "lancer", "pikeman"],
    ]
    state = gunbai.new_game("warchest", seed=1, pack=OUTRIDERS, armies=armies)
    census = GAME.census(machine_of(state))
    assert (census["horse_archer"], census["shinobi"]) == (4, 5)
    assert gunbai.from_position(state.position()).position() == state.position()


def test_its_card_is_made_from_its_traits():
    cards = GAME.with_content(packs.read(GAME.packing, OUTRIDERS).content).catalogue().cards
    text = cards["horse_archer"]["text"]
    assert [wording.render(Message(**line), "en", "warchest") for line in text] == [
        "After it attacks, it may take a step.",
        "Tactic: attack an enemy exactly two hexes away, over anything between.",
        "No ordinary attack.",
    ]


@pytest.mark.parametrize("language", wording.LANGUAGES)
def test_every_trait_has_its_words(language):
    profiles = [*CONTENT.units.values(), Profile(2), Profile(2, "ride", (), tuple(RESTRICTIONS))]
    assert {it for one in profiles for it in one.traits()} == {*TACTICS, *ATTRIBUTES, *RESTRICTIONS}
    assert all(wording.render(line, language, "warchest") for it in profiles for line in it.text())


def test_a_tactic_sets_off_the_attribute_beside_it_and_a_refusal_uses_the_units_name():
    state = table(
        "horse_archer d3",
        "scout d5, pikeman c3",
        hand="horse_archer",
        **having(**OUTRIDERS["units"]),
    )
    assert broken_rule(state, "attack horse_archer c3") == "pack_units"
    with pytest.raises(gunbai.IllegalAction) as refusal:
        state.apply("attack horse_archer c3")
    assert "騎馬弓兵" in refusal.value.text("ja")
    assert "d4" in options(play(state, "tactic horse_archer d5"), "move horse_archer")


def test_what_a_unit_is_still_owed_goes_with_it():
    units = having(ram=own("attack_twice", "steps_after_attack"))
    state = play(table("ram d3", "scout d4, archer d5", hand="ram", **units), "tactic ram d4")
    assert options(play(state, "move ram d4"), "") == {"attack ram d5"}


def test_either_of_two_stacks_can_use_a_tactic():
    units = having(slinger=own("shoot", "two_stacks"))
    state = table("slinger d3, slinger d7", "scout d5", hand="slinger", **units)
    assert options(state, "tactic slinger") == {"d3 d5", "d7 d5"}


def test_two_units_that_could_shield_a_friend_are_asked_in_turn():
    units = having(pavise=own(None, "shields_friends"))
    state = table("scout d4", "archer d5, war_wagon d6, pavise*2 e6", hand="scout", **units)
    play(state, "attack scout d5", "skip", "shield")
    assert (stack(state, "d5"), stack(state, "e6"), is_settled(state)) == ("archer", "pavise", True)


def test_a_referee_can_bring_in_a_packs_unit():
    match = refereed(gunbai.new_game("warchest", seed=1, pack=OUTRIDERS, armies="first_game"))
    adjust(match, "supply:pikeman", "adjust-exchange", "shinobi")
    assert GAME.census(machine_of(match.state))["shinobi"] == 5


def test_the_cpu_plays_a_twin_of_a_built_in_unit_as_it_plays_that_unit():
    def game(unit, **extra):
        state = table(f"{unit} d2", "scout d5", hand=f"{unit} {unit} royal", bag=unit, **extra)
        cpu = gunbai.bot("veteran", seed=1, effort=0.1)
        steps = playing.steps(state, lambda state: cpu.choose(state.observe(state.to_act)))
        return [action.replace(unit, "it") for action, _ in zip(steps, range(8), strict=False)]

    assert game("dragoon", **having(dragoon={"coins": 4, "tactic": "charge"})) == game("cavalry")


@pytest.mark.parametrize(
    ("units", "message"),
    [
        ({"ram": own("chrage")}, "units.ram.tactic: .*charge"),
        ({"ram": own(None, "frenzy frenzy")}, r"units.ram.attributes\[1\]: .*twice"),
        ({"ram": own(None, "", "tactic_needs_royal")}, r"units.ram.restrictions\[0\]: .*tactic"),
        ({"ram": own("both_maneuver")}, "units.ram.tactic: .*two_stacks"),
        ({"ram": own(None, "two_stacks shields_friends")}, "units.ram.attributes: .*both"),
        ({"ram": {"coins": 10}}, "units.ram.coins: 10 is not between 2 and 9"),
        ({"royal": own()}, "units.royal: .*another id"),
        ({f"ram_{n}": own() for n in range(31)}, "units: There are 31 new units"),
    ],
)
def test_a_unit_that_cannot_be_played_is_refused_with_its_place_and_cause(units, message):
    with pytest.raises(ValueError, match=message):
        gunbai.new_game("warchest", pack=pack(**units))


def random_unit(chance):
    while True:
        attributes = " ".join(chance.sample(ATTRIBUTES, chance.randint(1, 4)))
        restrictions = " ".join(chance.sample(RESTRICTIONS, chance.choice([0, 0, 1])))
        with suppress(InvalidData):
            unit = own(chance.choice([*TACTICS]), attributes, restrictions)
            return packs.written(schema.read(unit, Profile))


@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_traits_plays_saves_and_can_be_touched(seed):
    chance, players = random.Random(seed), 2 + seed % 2 * 2
    units = {f"mix_{n}": random_unit(chance) for n in range(4 + 2 * players)}
    armies = [list(units)[seat::players] for seat in range(players)]
    mode = {"armies": armies, "sets": "all", "round_limit": 15, "pack": pack(**units)}
    state = gunbai.new_game("warchest", seed=seed, **mode)
    census = GAME.census(machine_of(state))
    for _ in playing.steps(state, playing.eager(seed)):
        assert len(set(state.legal_actions())) == len(state.legal_actions())
        assert GAME.census(machine_of(state)) == census
        if not is_settled(state):
            assert gunbai.from_position(state.position()).position() == state.position()
            for choice in GAME.choices(machine_of(state), moves_of(state)):
                assert choice.routes
                assert wording.render(choice.label, "ja", "warchest", wording.names_in(units))
