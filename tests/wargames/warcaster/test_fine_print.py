"""The published rules at their edges, and against each other. Every step is saved and loaded."""

import pytest

import gunbai
from gunbai.engine.state import machine_of
from tests.wargames.warcaster import scenes
from tests.wargames.warcaster import trials as t
from tests.wargames.warcaster.trials import (
    BLOW,
    FURY,
    GO,
    RELAY,
    SHOT,
    THEIR_BLOW,
    THEIR_FURY,
    THEIR_SHOT,
    THEY,
    arc,
    both,
    clumsy,
    frail,
    legal,
    model,
    said,
    shown,
    token,
    trial,
    where,
)  # fmt: skip

SPRAY = {"spray": True}
IN_LINE = {"b1": (10, 14), "a1": (10, 12), "a2": (10, 10)}
AT_A2 = THEY + "attack b1 weapon a2"
VICTIM = said("damage", "actor")


def asked(state, _):
    """The rule that waits for an answer."""
    task = machine_of(state).task()
    return task and task.cause.rule.id


def solo(*abilities, **sheet):
    return model("solo", *abilities, **sheet)


def jack(*abilities, **sheet):
    return model("warjack", *abilities, **sheet)


def armed(*abilities, kind="solo", **sheet):
    return model(kind, gun={"abilities": list(abilities)}, **sheet)


def has(cypher, label="a1"):
    return {"cypher": cypher, "units": {label: {"boons": [cypher]}}}


SCENES = {
    **{
        f"{name} does not answer a spray that hits a friend who was not its target": trial(
            THEY + THEIR_SHOT, both(asked, said("hit")), (None, 2),
            [solo(name), model(tags=["terminus_cabal"])], model(gun=SPRAY), at=IN_LINE,
        )
        for name in ("guardian", "intercept_driver", "self_sacrifice_terminus_cabal")
    },
    "control inoculum does not either": trial(
        THEY + "attack b1 weapon a1.1", asked, None, [model("squad"), jack()], model(gun=SPRAY),
        at={**IN_LINE, "a2": (10, 9)}, **has("control_inoculum"),
    ),
    "impulse reciprocator is for the target alone": trial(
        AT_A2, asked, None, [solo("impulse_reciprocator"), model()], model(gun=SPRAY), at=IN_LINE
    ),
    "a guardian that takes a hit was not targeted, so vengeance sequencer is silent": trial(
        AT_A2 + "; accept", both(VICTIM, asked), ("a1", None),
        [solo("guardian"), model()], **has("vengeance_sequencer"),
    ),
    "impulse reciprocator is paid before the hit strips its Arc, and attacks afterwards": trial(
        THEY + THEIR_SHOT + "; accept; " + SHOT, both(said("hit", "actor"), said("damage")),
        ("a1", 2), solo("impulse_reciprocator"), armed("null_strike"),
    ),
    "a model that pays for impulse reciprocator and dies makes no attack": trial(
        THEY + THEIR_SHOT + "; accept", both(asked, where("a1")), (None, None),
        [frail("solo", "impulse_reciprocator"), model()],
    ),
    "singularity collapse needs its target to die, and not a guardian": trial(
        AT_A2 + "; accept", both(where("a1"), said("damage")), (None, 1),
        [frail("solo", "guardian"), model()], armed("singularity_collapse"),
    ),
    "arc booster pierces the target of a spray and nobody else": trial(
        GO + SHOT + "; accept", both(asked, said("damage"), t.ARM), (None, 2, 20),
        armed("arc_booster", "spray", kind="warjack"), [model(), model()],
        arc={"a1": 2}, at={"b2": (10, 14)},
    ),
    **{
        f"{name} answers a friend's spray too": trial(
            "activate a2; attack a2 weapon b1", asked, name, [bearer, friend], at=IN_LINE
        )
        for name, bearer, friend in [
            ("evasion_drive", solo("evasion_drive"), clumsy(gun=SPRAY)),
            ("refractor_field", model("solo", "refractor_field", def_=5), model(gun=SPRAY)),
            ("repulsor_ram", armed("repulsor_ram"), model(gun={**SPRAY, "melee": True})),
        ]
    },
    "void jumper does not": trial(
        "activate a2; attack a2 weapon b1", asked, None,
        [solo("void_jumper"), model(gun=SPRAY)], at=IN_LINE,
    ),
    "a quantum anchor does not hold against a winch": trial(
        THEY + THEIR_SHOT, where("a1"), (10, 13), solo("quantum_anchor"), model(gun={"push": -3}),
        at=t.FAR,
    ),
    "two sets of optics add as much as one": trial(
        GO, shown("reach"), 1400, solo("advanced_optics", gun={"abilities": ["advanced_optics"]})
    ),
    "two shields add up": trial(
        THEY + THEIR_SHOT, t.ARM, 12,
        model(gun={"abilities": ["shield"]}, blade={"abilities": ["shield"]}, arm=10),
    ),
    "a spike that does not say once may be used again": trial(
        GO + "spike a1 quantum_harmonizer", legal("spike a1 quantum_harmonizer"), True,
        jack("quantum_harmonizer"), arc={"a1": 2}, states=t.hurt("a1", 5),
    ),
    "one that says once may not": trial(
        GO + "spike a1 slip_displacer; done", legal("spike a1 slip_displacer"), False,
        jack("slip_displacer"), arc={"a1": 2},
    ),
    "the wraith need not be charged": trial(
        THEY + THEIR_SHOT + "; done", both(where("as1"), arc("as1")), ((10, 10), 0),
        frail("solo", "inhabiting_spirit"),
    ),
    "shadow conductor counts itself as a friend": trial(
        GO + "spike a1 shadow_conductor; place a1 10,8", where("a1"), (10, 8),
        solo("shadow_conductor"),
    ),
    "anathema drive draws before the dice are rolled": trial(
        FURY, both(asked, said("hit")), ("anathema_drive", 0), solo("anathema_drive", **RELAY)
    ),
    "arcanum module recharges a unit whose Arc the Fury stripped": trial(
        "cypher null_collider a1 via b1; accept", both(said("drained"), arc()), (1, 1),
        solo("arcanum_module"), model(**RELAY), theirs=True, cypher="null_collider",
    ),
    "and does not ask one that kept its Arc": trial(
        THEIR_FURY, asked, None, jack("arcanum_module"), model(**RELAY), theirs=True
    ),
    "arcanum module outlives the model that a Fury destroys": trial(
        "cypher binding_light a1.1 via b1; accept", both(where("a1.1"), arc()), (None, 1),
        frail("squad", "arcanum_module"), model(**RELAY), theirs=True, arc={},
    ),
    "so does hallowed desecration": trial(
        "cypher binding_light a1.1 via b1; accept", both(where("a1.1"), arc()), (None, 1),
        frail("squad"), model(**RELAY), theirs=True, arc={}, **has("hallowed_desecration"),
    ),
    "a jump ends a guardian's offer": trial(
        THEY + THEIR_SHOT + "; accept; place a1 10,4", both(asked, said("damage")), (None, 0),
        [solo("void_jumper"), solo("guardian")],
    ),
    "a jump that is declined leaves it": trial(
        THEY + THEIR_SHOT + "; done; accept", VICTIM, "a2", [solo("void_jumper"), solo("guardian")]
    ),
    "a jump escapes the hit's effects": trial(
        THEY + THEIR_SHOT + "; accept; done", t.ills("a1"), [], solo("void_jumper"), armed("fire")
    ),
    "of two guardians only one takes the hit": trial(
        THEY + "attack b1 weapon a1.2; accept; pick a1.1", both(asked, VICTIM), (None, "a1.1"),
        [model("squad", "intercept_driver"), solo("guardian")],
    ),
    "two rules cannot spend one Arc": trial(
        GO + SHOT + "; accept", both(asked, said("spiked")), (None, 1),
        armed("stun_module", "carrion_ablator"),
    ),
    "a riposte that destroys the attacker ends its activation": trial(
        THEY + THEIR_BLOW + "; " + BLOW, both(where("b1"), asked, lambda it, _: it.to_act),
        (None, None, 1), solo("riposte"), [clumsy(arm=1, health=1), model()],
    ),
    "an attacker that is destroyed by the cypher of its victim makes no move": trial(
        THEY + "attack b1 weapon a1.1", both(where("b1"), asked), (None, None), frail("squad"),
        [frail("solo", "fire_and_displace"), model()], **has("acheronian_venediction"),
    ),
    "a model that is slammed off the table gets no reflexes": trial(
        THEY + THEIR_SHOT, both(where("a1"), asked), (None, None),
        [solo("heightened_reflexes"), model()], model(gun={"push": 3}),
        at={"a1": (10, 1), "b1": (10, 4)},
    ),
    "a model that is recalled as it ends its activation is not asked to phase": trial(
        GO + "done; accept", both(where("a1"), asked), (None, None),
        [jack("transabyssal_gate", "shadow_phaser"), model()], arc={"a1": 2}, at={"a2": (20, 5)},
    ),
    "nemesis engine is used by a survivor": trial(
        THEY + "attack b1 weapon a1.1; pick a1.2; attack a1.2 weapon b1", said("hit", "actor"),
        "a1.2", frail("squad", "nemesis_engine"),
    ),
    "cleave does not cleave again": trial(
        GO + "attack a1 weapon b1.1; attack a1 weapon b1.2", both(said("destroyed"), asked),
        (2, None), armed("cleave"), frail("squad"),
    ),
    "a force barrier that is declined lets the model die": trial(
        THEY + THEIR_SHOT + "; done", where("a1"), None, [frail("solo", "force_barrier"), model()]
    ),
    "a stun from a counter-attack ends the attacker's activation": trial(
        THEY + THEIR_BLOW + "; " + SHOT + "; accept", both(token("b1"), legal(THEIR_SHOT)),
        (True, False), solo("riposte", gun={"abilities": ["stun_module"]}), clumsy("warjack"),
        at={"b1": (10, 12.3)},
    ),
    "cryo lock does nothing to an environment suit": trial(
        "cypher cryo_lock b1 via a1", token("b1"), False, model(**RELAY),
        solo("environment_suit"), cypher="cryo_lock",
    ),
    "malefactor ends a cypher before the damage roll": trial(
        THEY + THEIR_SHOT, t.ARM, 10, model(arm=10), armed("malefactor"), **has("plexus_densifier")
    ),
}  # fmt: skip


@pytest.mark.rule("reactions")
@pytest.mark.parametrize("name", SCENES)
def test_that(name):
    scene = SCENES[name]
    keys = {key: value for key, value in scene.keys.items() if key != "cypher"}
    state = t.set_up(t.Trial(**{**vars(scene), "keys": keys}), "", scene.keys.get("cypher"))
    events = []
    for step in filter(None, map(str.strip, scene.script.split(";"))):
        events += scenes.play(state, step)
        # The game goes on from the copy, so that nothing unsaved can matter.
        position = state.position()
        state = gunbai.from_position(position, 0)
        assert state.position() == position
    assert scene.look(state, events) == scene.expected
