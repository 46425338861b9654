"""A trial for each special rule of a model or cortex."""

from tests.wargames.warcaster.scenes import piece
from tests.wargames.warcaster.trials import (
    ARM,
    BLOW,
    FAR,
    FURY,
    GO,
    IT,
    LOW_WALL,
    RELAY,
    ROUGH,
    SHOT,
    THEIR_BLOW,
    THEIR_FURY,
    THEIR_SHOT,
    THEY,
    WALL,
    arc,
    bearer,
    both,
    clumsy,
    damage,
    frail,
    hand_size,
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

TRIALS = {
    "adrenalizer": trial(
        THEY + "attack b1 weapon a2",
        both(ARM, ills("a2")),
        (21, []),
        [bearer(), model()],
        model(gun={"inflicts": ["fire"]}),
    ),
    "advanced_optics": trial(GO, shown("reach"), 1400),
    "aegis_field": trial(THEY, shown("defence", THEIR_SHOT), "0+2"),
    "afterburner": trial(
        GO + "spike a1 IT", both(legal("move a1 28,10"), legal(SHOT)), (True, False)
    ),
    "alien_artifacts": trial(
        GO + "spike a1 shadow_conductor; place a1 20,8",
        where("a1"),
        (20, 8),
        [bearer(), model()],
        at={"a2": (20, 10)},
    ),
    "anathema_drive": trial(FURY + "; accept", hand_size, 4, bearer(**RELAY)),
    "annihilation_synthesizer": trial(FURY, ARM, 19, bearer(**RELAY)),
    "apotropaic_reactor": trial(
        THEY + THEIR_SHOT + "; accept",
        of_unit("a1", "boons"),
        ["long_stride"],
        b=model(gun={"abilities": ["malefactor"]}),
        units={"a1": {"boons": ["long_stride"]}},
    ),
    "arc_amplifier": trial("activate a2; accept", arc("a2"), 1, [bearer(), model()]),
    "arc_capacitor": trial(FURY + "; accept", arc(), 1, bearer(**RELAY), arc={}),
    "arc_disruptor": trial(
        "",
        shown("defence", "cypher starfall a1.2 via b1"),
        "0+2",
        bearer("squad"),
        model(**RELAY),
        theirs=True,
        phase="first_cypher",
    ),
    "arc_exchange": trial(
        GO + "accept; done; clear a1", both(said("charged"), arc()), (1, 0), arc={}
    ),
    "arc_field": trial(THEY + THEIR_SHOT, ARM, 23, bearer("warjack"), arc={"a1": 3}),
    "arcane_adept": trial(
        "give starfall; <; done; done; activate a1",
        shown("attack", "cypher starfall b1 via a1"),
        "0+10",
        bearer(foc=4),
        phase="discard",
    ),
    "arcane_parasite": trial("cypher long_stride b1; pick a1", arc(), 1, arc={}, theirs=True),
    "arcantrik_amplifier": trial(
        "", shown("reach", FURY), 1500, bearer(**RELAY), phase="first_cypher"
    ),
    "arcantrik_turbine": trial(GO, legal("move a1 19,10"), True, bearer("warjack"), arc={"a1": 3}),
    "arcanum_module": trial("cypher long_stride a1; accept", arc(), 1, arc={}),
    "awakened_spirit": trial(
        "", both(legal("charge a1"), shown("attack")), (False, "20+2"), arc={}, phase="charge"
    ),
    "battle_commander_sidestep": trial(
        "activate a2; attack a2.1 weapon b1; move a2.1 12.1,9",
        legal("move a2.1 12.1,3"),
        True,
        [bearer(), model("squad")],
    ),
    "battle_cruiser": trial(GO + SHOT + "; move a1 10,9", legal("move a1 10,3"), True),
    "battle_matrix": trial(
        GO + "spike a1 IT; done; activate a2",
        shown("attack", "attack a2 weapon b1"),
        "20+1",
        [bearer(), model()],
    ),
    "blast_shielding": trial(
        THEY + "attack b1 weapon a2",
        ARM,
        21,
        [bearer(), model()],
        model(gun={"damage": ["explosion"]}),
    ),
    "bomber": trial(
        GO + SHOT + "; move a1 10,8",
        both(shown("attack"), legal("move a1 10,2")),
        ("21+1", True),
        bearer("solo", "flight", gun={"damage": ["explosion"]}),
    ),
    "command_interface_dragoon": trial(
        GO + "spike a1 IT",
        token("a2"),
        False,
        [bearer(), model("squad", tags=["dragoon"])],
        tokens=["a2"],
    ),
    "command_interface_paladin": trial(
        GO + "spike a1 IT",
        token("a2"),
        False,
        [bearer(), model("squad", tags=["paladin"])],
        tokens=["a2"],
    ),
    "command_interface_ranger": trial(
        GO + "spike a1 IT",
        token("a2"),
        False,
        [bearer(), model("squad", tags=["ranger"])],
        tokens=["a2"],
    ),
    "command_interface_vassal": trial(
        GO + "spike a1 IT",
        token("a2"),
        False,
        [bearer(), model("squad", tags=["vassal"])],
        tokens=["a2"],
    ),
    "compound_armor": trial(THEY + THEIR_SHOT, ARM, 21, b=model(gun={"damage": ["explosion"]})),
    "defense_matrix": trial(
        THEY, shown("defence", THEIR_SHOT), "3+0", b=model(gun={"damage": ["ballistic"]})
    ),
    "disruption_engine": trial(
        GO + SHOT + "; accept", of_unit("b1", "boons"), [], units={"b1": {"boons": ["long_stride"]}}
    ),
    "divination_lock": trial(
        GO + "spike a1 IT",
        both(legal(SHOT), shown("cover")),
        (True, False),
        b=model("solo", "stealth"),
        at=FAR,
        terrain=LOW_WALL,
    ),
    "dominion_converter": trial(THEY + THEIR_SHOT + "; accept", arc(), 2, bearer("warjack")),
    "dynamic_accelerator": trial(GO, legal("move a1 15,9"), True, terrain=ROUGH),
    "eclipse_drive": trial(GO + "done; accept", token(), False),
    "entropic_field": trial(
        "", shown("defence", THEIR_FURY), "3+0", b=model(**RELAY), theirs=True, phase="first_cypher"
    ),
    "environment_suit": trial(
        THEY + THEIR_SHOT,
        both(said("damage"), ills("a1")),
        (0, []),
        b=model(gun={"damage": ["fire"], "inflicts": ["fire"]}),
    ),
    "evasion_drive": trial(THEY + THEIR_SHOT + "; move a1 10,7", where("a1"), (10, 7), b=clumsy()),
    "field_promotion": trial(
        GO + "spike a1 IT; pick a2.1; pick a3",
        both(where("a3"), where("a2.1")),
        ((12.1, 10), None),
        [bearer(), model("squad"), model()],
    ),
    "field_reinforcement": trial("<", damage(), 1, states=hurt("a1")),
    "fire_and_displace": trial(GO + SHOT + "; move a1 10,7", legal("move a1 10,1"), True),
    "flight": trial(GO, legal("move a1 10,16"), True, terrain=WALL),
    "flight_commander": trial(
        THEY, shown("defence", "attack b1 weapon a2.1"), "1+0", [bearer(), model("squad", "flight")]
    ),
    "flight_pack": trial(GO, legal("move a1 10,19"), True, terrain=WALL),
    "force_barrier": trial(
        THEY + THEIR_SHOT + "; always",
        both(arc(), damage()),
        (0, 0),
        bearer("warjack", arm=10),
        model(gun={"pow": 5}),
    ),
    "force_field": trial(THEY, shown("defence", "attack b1 weapon a1.2"), "0+2", bearer("squad")),
    "force_projector": trial(GO, shown("reach", BLOW), 200),
    "fury_reciprocator": trial(FURY + "; accept", holds("binding_light"), True, bearer(**RELAY)),
    "gate_jammer": trial(
        "",
        legal("deploy b3 15,12 via bg1"),
        False,
        b=[model()] * 3,
        at={"bg1": (15, 10.5)},
        arc={"a1": 1, "bg1": 2},
        theirs=True,
        phase="deploy",
    ),
    "gate_launcher": trial(GO + "spike a1 IT; gate 3 15,10", arc("ag1"), 3),
    "gladiator": trial(GO, shown("attack", BLOW), "20+3", b=model("warjack")),
    "guardian": trial(
        THEY + "attack b1 weapon a2; accept", said("damage", "actor"), "a1", [bearer(), model()]
    ),
    "havoc_engine": trial(
        GO + BLOW + "; attack a1 weapon b2", said("hit"), 2, b=[frail(), model()]
    ),
    "heightened_reflexes": trial(THEY + THEIR_SHOT + "; move a1 10,7", where("a1"), (10, 7)),
    "high_performance": trial(
        GO + "use a1 sky_hunter; spike a1 IT",
        legal("use a1 evasive_action"),
        True,
        bearer("solo", "sky_hunter", "evasive_action"),
    ),
    "hollowphage_rounds": trial(GO + "spike a1 IT; " + SHOT, ills(), ["corrosion"]),
    "hunter_killer_salvo": trial(GO + "spike a1 IT", legal(SHOT), True, at=FAR, terrain=WALL),
    "impulse_agitator": trial(
        GO + "spike a1 IT; pick a2; move a2 18.1,10", where("a2"), (18.1, 10), [bearer(), model()]
    ),
    "impulse_reactor": trial("<; accept", token(), False, [bearer(), model()], tokens=["a1"]),
    "impulse_reciprocator": trial(
        THEY + THEIR_SHOT + "; accept; " + SHOT, said("hit", "actor"), "a1"
    ),
    "incorporeal": trial(GO, legal("move a1 10,16"), True, terrain=WALL),
    "inhabiting_spirit": trial(
        THEY + THEIR_SHOT + "; charge as1",
        both(where("as1"), arc("as1")),
        ((10, 10), 1),
        frail("solo", IT),
    ),
    "intercept_driver": trial(
        THEY + "attack b1 weapon a2; accept", said("damage", "actor"), "a1", [bearer(), model()]
    ),
    "jack_hunter": trial(GO + "spike a1 IT", shown("attack"), "23+0", b=model("warjack")),
    "jump_jets": trial(GO + "spike a1 IT", legal("move a1 10,19"), True, terrain=WALL),
    "jump_start": trial(
        GO + "spike a1 IT", token("a2"), False, [bearer(), model("warjack")], tokens=["a2"]
    ),
    "kinetic_field": trial(
        THEY, shown("defence", "attack b1 weapon a2"), "0+2", [bearer(), model()]
    ),
    "living_terror": trial(
        THEY, both(shown("defence", THEIR_BLOW), shown("defence", THEIR_SHOT)), ("2+0", "0+0")
    ),
    "maelstrom_activator": trial(GO + SHOT + "; spike a1 IT; " + SHOT + ";" + BLOW, said("hit"), 3),
    "mimetic_cloak": trial(THEY, legal(THEIR_SHOT), False, at=FAR),
    "nemesis_engine": trial(
        THEY + "attack b1 weapon a1.1; pick a1.2; attack a1.2 weapon b1",
        said("hit", "actor"),
        "a1.2",
        frail("squad", IT),
    ),
    "neural_command_web": trial(
        GO + "spike a1 impulse_agitator; move a1 16,10", legal("move a1 22,10"), True
    ),
    "neural_net": trial(THEY, shown("defence", THEIR_SHOT), "1+0", [bearer(), model("squad")]),
    "neural_web": trial(GO, shown("attack", BLOW), "21+1", [bearer(), model("squad")]),
    "null_detonators": trial(
        GO + "spike a1 IT; attack a1 IT b1",
        both(arc("b1"), said("damage")),
        (0, 0),
        arc={"a1": 1, "b1": 1},
    ),
    "oracle_targeting_array": trial(
        GO + "spike a1 IT",
        both(legal(SHOT), shown("cover")),
        (True, False),
        b=model("solo", "stealth"),
        at=FAR,
        terrain=LOW_WALL,
    ),
    "pathfinder": trial(GO, legal("move a1 15,9"), True, terrain=ROUGH),
    "penumbral_agitator": trial(
        GO + "spike a1 IT; choose starfall", holds("starfall", "discards", 1), True
    ),
    "phase_aligner": trial(
        "", legal(FURY), True, bearer(**RELAY), at=FAR, terrain=WALL, phase="first_cypher"
    ),
    "phase_sequencer": trial(GO + "spike a1 IT", legal("move a1 10,16"), True, terrain=WALL),
    "phase_sequencer_squad": trial(
        GO + "spike a1 IT", legal("move a1.1 10,16"), True, bearer("squad"), terrain=WALL
    ),
    "phase_stalker": trial(GO + "spike a1 IT; move a1 10,7; " + SHOT + ";" + SHOT, said("hit"), 2),
    "phylacteric_vault_aeon": trial(
        THEY + "attack b1 weapon a2; pick a1", arc(), 1, [bearer(), frail(tags=["aeon"])], arc={}
    ),
    "power_focus": trial(
        GO + "spike a1 IT; " + SHOT,
        both(shown("attack"), legal(BLOW)),
        ("20+3", False),
        bearer("solo", "weapon_expert"),
    ),
    "power_harvester": trial(GO + SHOT + "; pick a2", arc("a2"), 1, [bearer(), model()], frail()),
    "power_vacuum": trial(
        THEY + "spike b1 dig_in; accept", arc(), 1, b=model("solo", "dig_in"), arc={"b1": 1}
    ),
    "psycho_disruptor": trial(
        "cypher long_stride b1; accept",
        both(of_unit("b1", "boons"), where("a1")),
        ([], None),
        theirs=True,
    ),
    "psycho_reactor": trial(FURY + "; done; accept", said("damage"), 2, bearer(**RELAY)),
    "psycho_relay": trial("done", hand_size, 6, phase="discard"),
    "quantum_anchor": trial(THEY + THEIR_SHOT, where("a1"), (10, 10), b=model(gun={"push": 3})),
    "quantum_harmonizer": trial(
        GO + "spike a1 IT", said("repaired"), 2, [bearer(), model()], states=hurt("a1") | hurt("a2")
    ),
    "range_amplifier": trial(GO, shown("reach"), 1500, bearer("warjack"), arc={"a1": 3}),
    "rapid_strike": trial(
        GO + BLOW + ";" + BLOW, both(said("hit"), legal(BLOW)), (2, False), bearer("warjack")
    ),
    "realignment_codex": trial(
        GO + "spike a1 IT; pick a2; charge a2; charge a2",
        both(arc("a2"), legal("clear a2")),
        (2, False),
        [bearer(), model("warjack")],
    ),
    "reflex_accelerator": trial(GO + SHOT, legal(BLOW), True),
    "refractor_field": trial(THEY + THEIR_SHOT + "; accept", said("hit"), 2, bearer(def_=5)),
    "relentless": trial(GO + BLOW + "; move a1 10,8", legal("move a1 10,2"), True, b=frail()),
    "repair": trial(
        GO + "use a1 IT",
        both(said("repaired", "actor"), legal(SHOT)),
        ("a2", False),
        [bearer(), model()],
        states=hurt("a2"),
    ),
    "resurrection_protocol": trial(
        GO + "spike a1 IT; place a2.2 14,10; place a2.3 14,8.5",
        said("revived"),
        2,
        [bearer(), model("squad")],
        at={"a2.2": None, "a2.3": None},
    ),
    "revelator": trial(GO, legal(SHOT), True, b=model("solo", "stealth"), at=FAR),
    "riposte": trial(THEY + THEIR_BLOW + ";" + BLOW, said("hit", "actor"), "a1", b=clumsy()),
    "rites_of_shadow": trial(
        "activate a2; done", token("a2"), False, [bearer(), model(tags=["divine_tempest"])]
    ),
    "rites_of_sorrow": trial(GO + "done; pick a2", where("a2"), None, [bearer(), model()]),
    "rites_of_vengeance": trial(
        THEY + "attack b1 weapon a2; accept",
        token(),
        False,
        [bearer(), frail(tags=["terminus_cabal"])],
        tokens=["a1"],
    ),
    "sacred_restoration": trial(
        GO + "spike a1 IT; place a2.2 14,10",
        both(said("revived"), legal("place a2.3 14,8.5")),
        (1, False),
        [bearer(), model("squad", tags=["aeon"])],
        at={"a2.2": None, "a2.3": None},
    ),
    "scything_run": trial(
        GO + "move a1 10,16; " + BLOW,
        both(said("hit"), legal(SHOT)),
        (1, True),
        bearer("solo", "flight"),
    ),
    "seeker_ammunition": trial(GO + "spike a1 IT", shown("cover"), False, at=FAR, terrain=LOW_WALL),
    "self_sacrifice_terminus_cabal": trial(
        THEY + "attack b1 weapon a2; pick a1.2",
        said("damage", "actor"),
        "a1.2",
        [bearer("squad"), model(tags=["terminus_cabal"])],
    ),
    "sequence_dominator": trial(
        GO + "spike a1 IT; attack a1.1 weapon b1; pick a1.2; move a1.2 8.7,8",
        both(where("a1.2"), where("a1.1")),
        ((8.7, 8), (10, 10)),
        bearer("squad"),
    ),
    "servo_booster": trial(
        GO + BLOW, lambda _, events: len(events[-1]["dice"][0]), 2, bearer("warjack"), arc={"a1": 2}
    ),
    "shadow_conductor": trial(
        GO + "spike a1 IT; place a1 20,8",
        where("a1"),
        (20, 8),
        [bearer(), model()],
        at={"a2": (20, 10)},
    ),
    "shadow_phaser": trial(
        GO + "done; accept; place a1 10,19", where("a1"), (10, 19), terrain=WALL
    ),
    "sidestep": trial(GO + SHOT + "; move a1 10,9", legal("move a1 10,3"), True),
    "slip_displacer": trial(GO + "spike a1 IT; move a1 10,7", legal("move a1 10,1"), True),
    "slip_displacer_squad": trial(
        GO + "spike a1 IT; move a1.1 10,7", legal("move a1.1 16,7"), True, bearer("squad")
    ),
    "slip_field": trial(THEY + THEIR_SHOT + "; move a1 10,7", where("a1"), (10, 7)),
    "smart_lock": trial(GO, shown("cover"), False, at=FAR, terrain=LOW_WALL),
    "spider": trial(GO + "move a1 10,8", said("damage"), 0, terrain=[piece(5, 9, 15, 13, 3)]),
    "spotlight": trial(GO, legal(SHOT), True, b=model("solo", "stealth"), at=FAR),
    "stealth": trial(THEY, legal(THEIR_SHOT), False, at=FAR),
    "structural_analyzer": trial(GO + BLOW, lambda _, events: len(events[-1]["dice"][0]), 1),
    "temporal_anomaly": trial(
        "recall a1",
        lambda state, _: state.position()["lost"],
        ["a1"],
        [{**bearer(), "hero": True}, model()],
        phase="deploy",
    ),
    "thanotech_reclaimer": trial(
        GO + "spike a1 IT; choose starfall",
        holds("starfall"),
        True,
        sides=[{"discards": ["starfall"]}, {}],
    ),
    "thrusters": trial(THEY, shown("defence", THEIR_SHOT), "2+0", bearer("warjack"), arc={"a1": 2}),
    "transabyssal_gate": trial(GO + "done; accept", where("a1"), None, [bearer(), model()]),
    "tune_up": trial(
        GO + "use a1 IT",
        ills("a2"),
        ["tune_up"],
        [bearer(), model("warjack")],
        states={"a2": {"conditions": ["fire"]}},
    ),
    "void_disruptor": trial(
        GO + "spike a1 IT",
        both(arc("b1"), arc("b2")),
        (0, 0),
        b=[model("squad"), model()],
        arc={"a1": 1, "b1": 1, "b2": 1},
    ),
    "void_gazer": trial(
        "deploy b3 15,12 via bg1; move a1 10,7",
        where("a1"),
        (10, 7),
        b=[model()] * 3,
        at={"bg1": (15, 10.5)},
        arc={"bg1": 2},
        theirs=True,
        phase="deploy",
    ),
    "void_jumper": trial(
        THEY + THEIR_SHOT + "; accept; place a1 10,2",
        both(said("damage"), where("a1")),
        (0, (10, 2)),
    ),
    "void_phaser": trial(
        GO + "spike a1 IT; pick a2; place a2 16,10", where("a2"), (16, 10), [bearer(), model()]
    ),
    "void_shifter": trial(
        THEY + THEIR_SHOT + "; place a1 10,7", both(ARM, where("a1")), (21, (10, 7))
    ),
    "void_spiral": trial(THEY + THEIR_SHOT + "; place a1 10,7", where("a1"), (10, 7)),
    "vortex_capacitor": trial(GO + BLOW + "; accept", arc(), 1, b=frail(), arc={"b1": 1}),
    "walking_arsenal": trial(GO + "spike a1 hollowphage_rounds; " + SHOT, ills(), ["corrosion"]),
    "weapon_expert": trial(GO + SHOT, legal(BLOW), True),
    "wide_spectrum_scanners": trial(
        "activate a2",
        legal("attack a2 weapon b1"),
        True,
        [bearer(), model()],
        model("solo", "stealth"),
        at=FAR,
    ),
}
