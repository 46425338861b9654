"""The built-in content has its words, and the CPU's menu keeps to the rules."""

import re
from typing import get_args, get_type_hints

import pytest

import gunbai
from gunbai.engine import wording
from gunbai.engine.core.moves import Moves
from gunbai.engine.message import Message, say
from gunbai.engine.state import machine_of
from gunbai.wargames.warcaster.content import vocabulary
from gunbai.wargames.warcaster.content.built_in import CONTENT
from gunbai.wargames.warcaster.core import profiles, referee, rules, tasks
from gunbai.wargames.warcaster.core.profiles import CONDITIONS, KINDS
from gunbai.wargames.warcaster.core.rules import DEEDS
from gunbai.wargames.warcaster.game import GAME
from gunbai.wargames.warcaster.position import shape
from gunbai.wargames.warcaster.table import notation, previews
from tests.conformance import playing
from tools.fingerprint import ROOT


def render(message):
    return [wording.render(message, language, "warcaster") for language in wording.LANGUAGES]


def test_everything_has_a_name_and_a_text_in_both_languages():
    catalogue = GAME.catalogue()
    for things in catalogue.values():
        assert all(all(render(say(f"name-{name}"))) for name in things)
    for kind in ("weapons", "abilities", "cyphers"):
        for card in catalogue[kind].values():
            assert card["text"]
            assert all(all(render(Message(**part))) for part in card["text"])


@pytest.mark.parametrize("faction", CONTENT.factions.values(), ids=CONTENT.factions)
def test_a_faction_fills_a_full_force_and_has_every_type_of_model(faction):
    fielded = [CONTENT.units[entry.unit] for entry in faction.full.units]
    assert sum(it.kind != "attachment" and "champion" not in it.tags for it in fielded) == 15 + 3
    assert {sheet.kind for sheet in fielded} == set(KINDS) - {"mantlet", "gate"}
    assert faction.full.mantlets > 0
    heroes = {CONTENT.units[name].kind for name in faction.units if CONTENT.units[name].hero}
    assert heroes == {"solo", "vehicle", "attachment"}


def test_nothing_built_in_is_unenforced():
    catalogue = GAME.catalogue()
    assert not any(card["unenforced"] for card in catalogue["units"].values())
    for kind in ("weapons", "abilities", "cyphers"):
        assert not [name for name, card in catalogue[kind].items() if "card-idle" in str(card)]


def test_the_vocabulary_and_the_core_have_the_same_words():
    assert set(get_args(vocabulary.When)) == {*rules.WHENS, "charged", "spike"}
    assert list(get_args(vocabulary.Need)) == rules.NEEDS
    assert list(get_args(vocabulary.Deed)) == DEEDS
    assert list(get_args(vocabulary.Stat)) == profiles.STATS
    assert list(get_args(vocabulary.Damage)) == profiles.DAMAGE_TYPES
    assert list(get_args(get_type_hints(shape.Frame)["kind"])) == tasks.FRAMES


def test_the_content_uses_every_rule():
    cyphers, weapons = CONTENT.cyphers.values(), CONTENT.weapons.values()
    assert len(cyphers) >= 24
    abilities = CONTENT.abilities.values()
    more = [clause for each in abilities for clause in each.also]
    more += [clause for each in [*cyphers, *abilities] for clause in each.lends]
    steps = [step for each in [*cyphers, *abilities, *more] for step in (each, *each.then)]
    assert {step.deed for step in steps} == set(DEEDS)
    assert {name for each in weapons for name in each.inflicts} == set(CONDITIONS) - {"tune_up"}
    for trait in ("blast", "spray", "drain"):
        assert any(getattr(each, trait) for each in weapons)
    assert {each.push for each in weapons} == {-3, 0, 3}
    features = [each for table in CONTENT.tables.values() for each in table]
    assert {each.kind for each in features} == {"block", "rough", "ladder", "lift"}


def test_every_fault_that_the_referee_can_find_has_its_words():
    source = "".join(
        p.read_text("utf-8") for p in (ROOT / "src/gunbai/wargames/warcaster/core").glob("*.py")
    )
    reasons = set(re.findall(r'Fault\([^,()]+, "([\w-]+)"', source))
    assert len(reasons) > 40
    assert all(all(render(say(f"refusal-{reason}", measured="1", limit="1"))) for reason in reasons)


@pytest.mark.parametrize("size", ["skirmish", "full"])
@pytest.mark.parametrize(
    ("table", "mission"), list(zip(CONTENT.tables, CONTENT.missions, strict=True))
)
def test_the_referee_accepts_every_listed_action_and_every_position_is_sound(size, table, mission):
    state = gunbai.new_game("warcaster", seed=2, size=size, table=table, mission=mission)
    for number, _ in enumerate(playing.steps(state, playing.eager(2))):
        battle = machine_of(state)
        for action in state.legal_actions() if number % 3 == 0 else ():
            assert notation.spell(battle, previews.judged(battle, action)) == action
        for model in battle.models:
            assert not model.present or battle.setting.terrain.has_room(
                model.body, battle.bodies([model])
            )


@pytest.mark.parametrize("options", GAME.fitting_options[1::3])
def test_the_referee_accepts_every_order_of_a_playout(options):
    battle = machine_of(gunbai.new_game("warcaster", seed=3, **options))
    while battle.outcome is None and battle.turn < 12:
        move = battle.impulse(Moves())
        assert referee.fault(battle, battle.order_for(move)) is None
        battle.play(move)
