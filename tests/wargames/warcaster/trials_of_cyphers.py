"""A trial for each published cypher. Without it, its step of the turn is passed."""

from tests.wargames.warcaster.trials import (
    ARM,
    BLOW,
    FAR,
    GO,
    RELAY,
    ROUGH,
    SHOT,
    THEIR_FURY,
    THEIR_SHOT,
    WALL,
    arc,
    both,
    clumsy,
    damage,
    frail,
    holds,
    hurt,
    ills,
    legal,
    model,
    of_unit,
    said,
    shown,
    token,
    trial,
    where,
)

ON, CAST = "cypher IT a1; ", "cypher IT b1 via a1; "

TRIALS = {
    "acheronian_venediction": trial(
        ON + ">; activate b1; attack b1 weapon a1.1", damage("b1"), 1, frail("squad")
    ),
    "aggression_theorem": trial(ON + SHOT, said("hit"), 1),
    "annihilation_vector": trial(
        ON + "attack a1 IT b1",
        ills(),
        ["system_failure"],
        model("warjack", str=4),
        model("warjack"),
    ),
    "arcane_synthesis": trial(ON + "charge a1; charge a1", arc(), 3, model("warjack")),
    "arcanesscent_regenerator": trial(
        "cypher IT ag1; charge ag1; charge ag1", arc("ag1"), 3, at={"ag1": (15, 10)}, arc={"ag1": 1}
    ),
    "ascension_catalyst": trial(
        ON + GO, legal("move a1 10,18"), True, model("warjack"), terrain=WALL
    ),
    "atrophic_decomposer": trial(CAST, ills(), ["corrosion"], model(**RELAY)),
    "cacophonic_declination": trial(
        CAST, ills(), ["system_failure"], model(**RELAY), model("warjack", arm=5, health=20)
    ),
    "canker_bane": trial(ON + GO + BLOW, ills(), ["corrosion"]),
    "consecration_directive": trial(
        ON + ">; activate b1; attack b1 weapon a1.1; attack a1.1 weapon b1",
        said("hit", "actor"),
        "a1.1",
        model("squad"),
        clumsy(),
    ),
    "control_inoculum": trial(
        ON + ">; activate b1; attack b1 weapon a2; pick a1.3",
        said("damage", "actor"),
        "a1.3",
        [model("squad"), model("warjack")],
    ),
    "conviction_countermeasure": trial(
        ON + ">; activate b1; attack b1 weapon a1.1; accept",
        both(said("rerolled"), shown("defence", "attack b1 weapon a1.1")),
        (1, "1+0"),
        model("squad"),
        at={"a1": (15, 14)},
    ),
    "cortical_rampager": trial(ON + "move a1 10,15", where("a1"), (10, 15), model("warjack")),
    "cryo_lock": trial(CAST, both(token("b1"), said("damage")), (True, 0), model(**RELAY)),
    "cyclonic_vitalizer": trial(ON + "<; move a1 10,7", where("a1"), (10, 7)),
    "devastation_optimizer": trial(ON + GO, shown("attack"), "20+2", model("warjack")),
    "devotion_paradigm": trial(
        ON + "<; place a1.3 10,8", where("a1.3"), (10, 8), model("squad"), at={"a1.3": None}
    ),
    "discordian_agitator": trial(
        ON + GO + SHOT + ";" + BLOW, both(said("hit"), legal(BLOW)), (2, False), model("squad")
    ),
    "displacement_index": trial(ON + "move a1.1 10,7", where("a1.1"), (10, 7), model("squad")),
    "divination_algorithm": trial(
        ON + GO + SHOT,
        both(shown("reach"), lambda _, events: len(events[-1]["dice"][0])),
        (1300, 1),
    ),
    "dominion_imperative": trial(
        ON + "move a1 10,8; move a2 12.1,8",
        both(where("a1"), where("a2")),
        ((10, 8), (12.1, 8)),
        [model(), model()],
    ),
    "encrypted_command": trial(ON, token(), False, tokens=["a1"]),
    "eschatonic_well": trial(
        ON + "gate 3 15,10", both(arc("ag1"), holds("eschatonic_well", "removed")), (3, True)
    ),
    "excogitation_conspectus": trial(
        ON + "done; done; done; done; done; done; cypher long_stride b1; choose IT",
        both(said("retrieved"), holds("excogitation_conspectus")),
        (1, True),
    ),
    "extinction_mandate": trial(
        ON + GO + BLOW + "; move a1 10,8", legal("move a1 10,2"), True, model("warjack"), frail()
    ),
    "force_barrier": trial(ON, shown("defence", "attack b1 weapon a1.1"), "0+2", model("squad")),
    "gremian_tormentor": trial(
        ON + ">; activate b1; done", ills(), ["system_failure"], b=model("warjack")
    ),
    "hallowed_desecration": trial(
        ON + "done; done; done; done; done; done; " + THEIR_FURY + "; accept",
        both(ARM, arc()),
        (22, 1),
        b=model(**RELAY),
        arc={},
    ),
    "havoc_spiral": trial(
        CAST + "accept", where("b1"), (10, 11.19), model(**RELAY), model(arm=5, health=20), at=FAR
    ),
    "impulse_inducer": trial(ON, token(), False, model("warjack"), tokens=["a1"]),
    "instability_equation": trial(CAST, said("damage"), 3, model(**RELAY), [model(), model()]),
    "interdiction_protocol": trial(
        ON, shown("defence", "attack b1 weapon a2"), "2+0", [model("warjack"), model()]
    ),
    "kinematic_reassembler": trial(ON, said("repaired"), 1, model("warjack"), states=hurt("a1")),
    "kinetic_accelerator": trial(ON + GO + BLOW, said("hit"), 2, model("warjack"), model("squad")),
    "malediction_rubric": trial(
        CAST, of_unit("b1", "boons"), [], model(**RELAY), units={"b1": {"boons": ["long_stride"]}}
    ),
    "momentum_calibrator": trial(ON + GO + BLOW, said("slammed"), 1, model("warjack", str=8)),
    "mortality_destabilizer": trial(
        ON + "place a1.3 10,8", where("a1.3"), (10, 8), model("squad"), at={"a1.3": None}
    ),
    "nihilation_vortex": trial(CAST + "place b1 10,16", where("b1"), (10, 16), model(**RELAY)),
    "null_collider": trial(CAST, arc("b1"), 0, model(**RELAY), arc={"b1": 1}),
    "parabellum_chrysalis": trial(
        ON + GO, shown("attack"), "20+3", model("squad"), at={"a1": (15, 14)}
    ),
    "paralytic_disruptor": trial(CAST, ills(), ["lock_down"], model(**RELAY)),
    "penumbral_obscuration": trial(
        ON + ">; activate b1", legal(THEIR_SHOT), False, at=FAR, terrain=ROUGH
    ),
    "photochimeric_mantle": trial(ON + ">; activate b1", legal(THEIR_SHOT), False, at=FAR),
    "plexus_densifier": trial(ON + GO, legal("move a1.1 16,10"), False, model("squad")),
    "psychodynamic_infuser": trial(
        ON, token(), False, model("vehicle", tags=["light"], base=50), tokens=["a1"]
    ),
    "psychonomic_lash": trial(CAST, holds("starfall", "shown", 1), True, model(**RELAY)),
    "pyrokinetic_surge": trial(CAST, ills(), ["fire"], model(**RELAY)),
    "recall_initiative": trial(ON, where("a1"), None, [model(), model()]),
    "reclamation_principle": trial(
        ON + GO + BLOW + "; pick a2",
        damage("a2"),
        1,
        [model(), model("warjack")],
        frail(),
        states=hurt("a2"),
    ),
    "recurrent_apotheosis": trial(
        ON + "pick a3", both(where("a1"), where("a3")), (None, (10, 10)), [model()] * 3
    ),
    "reiteration_complex": trial(
        ON + GO + SHOT + ";" + SHOT, both(said("hit"), legal(SHOT)), (2, False), model("squad")
    ),
    "retribution_intercessor": trial(
        ON + ">; activate b1; attack b1 weapon a2; accept; move a1 10,7; " + SHOT,
        both(said("hit", "actor"), of_unit("a1", "boons")),
        ("a1", []),
        [model("warjack"), frail()],
    ),
    "revelation_matrix": trial(ON + GO, legal(SHOT), True, b=model("solo", "stealth"), at=FAR),
    "tachytelic_metamorphosis": trial(
        ON + GO,
        both(shown("attack"), shown("defence", "attack b1 weapon a1.1")),
        ("22+1", "2+0"),
        model("squad"),
    ),
    "temporal_cycle": trial(ON, token(), False, model("squad"), tokens=["a1"]),
    "trauma_detonator": trial(ON + "attack a1 IT b1", token("b1"), True, model("warjack", str=4)),
    "umbral_transvection": trial(
        ON + GO, legal("move a1.1 10,16"), True, model("squad"), terrain=WALL
    ),
    "velocity_projector": trial(CAST, where("b1"), (10, 15), model(**RELAY), model("warjack")),
    "vengeance_sequencer": trial(
        ON + ">; activate b1; " + THEIR_SHOT + ";" + SHOT,
        said("hit", "actor"),
        "a1",
        model("warjack"),
    ),
    "volition_anchor": trial(
        CAST + GO + SHOT + "; accept",
        both(said("rerolled"), of_unit("b1", "boons")),
        (1, ["volition_anchor"]),
        model(**RELAY),
        arc={},
    ),
}
