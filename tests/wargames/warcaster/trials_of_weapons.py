"""A trial for each special rule of a weapon, and for each manoeuvre."""

from tests.wargames.warcaster.trials import (
    ARM,
    BLOW,
    FAR,
    GO,
    IT,
    RELAY,
    ROUGH,
    SHOT,
    THEIR_BLOW,
    THEIR_SHOT,
    THEY,
    WALL,
    arc,
    bearer,
    both,
    clumsy,
    damage,
    frail,
    gunner,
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
    "anti_air": trial(
        GO,
        both(shown("attack"), shown("attack", BLOW)),
        ("22+1", "20+1"),
        gunner(),
        model("solo", "flight"),
    ),
    "arc_booster": trial(
        GO + SHOT + "; accept", both(ARM, of_unit("a1", "boons")), (19, []), gunner()
    ),
    "armor_piercing": trial(GO + SHOT, ARM, 19, gunner()),
    "attack_mode_arc_blade": trial(
        GO + "attack a1 weapon+repulsor b1",
        both(where("b1"), legal("attack a1 weapon+malefactor b1")),
        ((10, 15), False),
        gunner("warjack"),
    ),
    "attack_mode_arclock_pistol": trial(
        GO + "attack a1 weapon+fire b1", ills(), ["fire"], gunner()
    ),
    "attack_mode_protean_forge": trial(
        GO + "attack a1 weapon+range_extender b1", said("hit"), 1, gunner(), at={"b1": (10, 25)}
    ),
    "blast": trial(GO + SHOT, said("damage"), 3, gunner(), [model(), model()]),
    "carrion_ablator": trial(GO + SHOT + "; accept", ills(), ["corrosion"], gunner()),
    "cleave": trial(
        GO + SHOT + "; attack a1 weapon b1.2",
        both(said("destroyed"), legal("attack a1 weapon b1.3")),
        (2, False),
        gunner(),
        frail("squad"),
    ),
    "corrosion": trial(GO + SHOT, ARM, 19, gunner()),
    "cortex_shock": trial(GO + SHOT, ills(), ["system_failure"], gunner(), model("warjack")),
    "delayed_blast": trial(
        GO + SHOT + "; move a1 10,9.5", said("damage"), 1, gunner(gun={"blast": True})
    ),
    "dislocator": trial(GO + SHOT + "; accept; place b1 10,16", where("b1"), (10, 16), gunner()),
    "eruption": trial(
        GO + "use a1 IT", both(said("damage"), legal(SHOT)), (2, True), [bearer("warjack"), model()]
    ),
    "fire": trial(GO + SHOT, ills(), ["fire"], gunner()),
    "force_ram": trial(GO + SHOT + "; accept", where("b1"), (10, 15), gunner(), model("warjack")),
    "force_ram_aegis": trial(
        GO + SHOT + "; accept",
        both(where("b1"), ills()),
        ((10, 15), []),
        gunner(gun={"inflicts": ["lock_down"]}),
    ),
    "gorge": trial(GO + SHOT, damage(), 1, gunner(), frail(), states=hurt("a1")),
    "high_intensity": trial(GO, shown("attack"), "20+4", gunner("warjack"), arc={"a1": 2}),
    "hunter_killer_rounds": trial(
        GO + "attack a1 weapon+IT b1",
        both(said("hit"), arc()),
        (1, 0),
        gunner(),
        at=FAR,
        terrain=WALL,
    ),
    "lock_down": trial(GO + SHOT, ills(), ["lock_down"], gunner()),
    "malefactor": trial(
        GO + SHOT,
        of_unit("b1", "boons"),
        ["def_up"],
        gunner(),
        units={"b1": {"boons": ["long_stride", "def_up"]}},
    ),
    "mechanikal_optics": trial(GO, shown("reach"), 1600, gunner()),
    "negative_energy": trial(
        "discard starfall; " + SHOT, said("hit"), 1, gunner(), phase="discard"
    ),
    "null_blast": trial(
        GO + SHOT + "; accept",
        both(arc("b1"), arc("b2")),
        (0, 0),
        gunner(),
        [model(), model()],
        arc={"a1": 1, "b1": 1, "b2": 1},
    ),
    "null_strike": trial(GO + SHOT, arc("b1"), 0, gunner(), arc={"b1": 1}),
    "nullifier": trial(
        GO + "attack a1 weapon bg1",
        both(arc("bg1"), said("damage")),
        (1, 0),
        gunner(),
        at={"bg1": (15, 10)},
        arc={"bg1": 2},
    ),
    "phase_strike": trial(GO + SHOT + "; place a1 10,22", where("a1"), (10, 22), gunner(), at=FAR),
    "phase_trajectile": trial(GO, legal(SHOT), True, gunner(), at=FAR, terrain=WALL),
    "power_attack": trial(
        GO + SHOT + "; accept", ills(), ["system_failure"], gunner(), model("warjack")
    ),
    "psychoclasm": trial(
        GO + SHOT + "; accept; pick a3",
        where("a3"),
        (10, 12),
        [gunner(), model(), model()],
        frail(),
    ),
    "range_extender": trial(GO, shown("reach"), 1400, gunner()),
    "repulsor": trial(GO + SHOT, where("b1"), (10, 15), gunner()),
    "repulsor_ram": trial(
        THEY + THEIR_BLOW + "; accept",
        both(where("b1"), said("damage", "actor")),
        ((10, 15), "b1"),
        gunner(),
    ),
    "reserve_power_cells": trial(GO + SHOT + "; accept", said("hit"), 2, gunner()),
    "shield": trial(THEY + THEIR_SHOT, ARM, 22, gunner(blade={"abilities": [IT]})),
    "shockwave": trial(
        GO + "attack a1 weapon+IT b1",
        said("hit"),
        2,
        gunner(),
        [model(), model()],
        at={"b2": (10, 16)},
    ),
    "singularity_collapse": trial(GO + SHOT, said("damage"), 3, gunner(), [frail(), model()]),
    "siphon_power": trial(GO + SHOT + "; accept", arc(), 1, gunner(), frail(), arc={"b1": 1}),
    "soul_seeker": trial(GO, legal(SHOT), True, gunner(), at=FAR, terrain=WALL),
    "spray": trial(GO + SHOT, said("hit"), 2, gunner(), [model(), model()], at={"b2": (10, 16)}),
    "strafe": trial(
        GO + SHOT + "; attack a1 weapon b2",
        both(said("hit"), legal(SHOT)),
        (2, False),
        gunner(),
        [model(), model()],
    ),
    "stun_module": trial(GO + SHOT + "; accept", token("b1"), True, gunner()),
    "system_failure": trial(GO + SHOT, ills(), ["system_failure"], gunner(), model("warjack")),
    "targeter": trial(GO + SHOT + "; accept", said("rerolled"), 1, gunner()),
    "thaumaturgic_initiator": trial(
        GO + SHOT + "; accept; cypher binding_light b2 via a1",
        ills("b2"),
        ["lock_down"],
        gunner(**RELAY),
        [frail(), model()],
    ),
    "turret": trial(GO, shown("attack"), "21+1", gunner()),
    "winch": trial(
        GO + SHOT + "; accept", where("b1"), (10, 11.19), gunner(), model(arm=5), at=FAR
    ),
    "evasive_action": trial(
        GO + "use a1 IT; >; activate b1; " + THEIR_SHOT + "; accept",
        said("rerolled", "actor"),
        "a1",
        bearer(def_=5),
    ),
    "force_the_engine": trial(GO + "use a1 IT", both(legal("move a1 20,10"), damage()), (True, 1)),
    "full_burn": trial(GO + "use a1 IT; done; move a1 15,10", where("a1"), (15, 10)),
    "guns_ready": trial(
        GO + "use a1 IT; >; activate b1; move b1 10,19; accept; " + SHOT,
        both(said("hit"), of_unit("a1", "boons")),
        (1, []),
        at={"b1": (10, 24)},
    ),
    "hit_the_jump": trial(GO + "use a1 IT", legal("move a1 10,16"), True, terrain=WALL),
    "low_flying": trial(
        GO + "use a1 IT",
        both(shown("attack"), legal("move a1 10,16")),
        ("20+2", False),
        bearer("solo", "flight"),
        terrain=WALL,
    ),
    "meditations_of_annihilation": trial(GO + "use a1 IT", arc(), 1, arc={}),
    "playing_possum": trial(
        GO + "use a1 IT; >; activate b1", legal(THEIR_SHOT), False, at=FAR, terrain=ROUGH
    ),
    "pursuit_intercept": trial(
        GO + "use a1 IT", shown("attack"), "20+3", b=model("solo", "flight")
    ),
    "sequence_alpha": trial(GO + "use a1 IT; done", token(), False),
    "sequence_epsilon": trial(
        GO + "use a1 IT", token("a2"), False, [bearer(), model(tags=["empyrean"])], tokens=["a2"]
    ),
    "sequence_gamma": trial(
        GO + "use a1 IT",
        both(shown("attack"), shown("defence", THEIR_SHOT)),
        ("20+2", "1+0"),
        b=model("solo", "flight"),
    ),
    "sequence_omega": trial(GO + "use a1 IT", legal(SHOT), False),
    "sequence_theta": trial(
        GO + "use a1 IT; spike a1 dig_in; accept", arc(), 1, bearer("solo", "dig_in")
    ),
    "shoot_and_scoot": trial(
        GO + "use a1 IT; " + SHOT + "; move a1 10,9", legal("move a1 10,3"), True
    ),
    "sky_hunter": trial(GO + "use a1 IT; " + SHOT + "; accept", said("rerolled"), 1),
    "sow_the_field": trial(
        GO + "use a1 IT; done; done; done", legal("gate 1 15,10"), True, bearer("warjack")
    ),
    "stand_and_deliver": trial(
        GO + "use a1 IT", both(shown("attack"), legal("move a1 10,9")), ("20+2", False)
    ),
    "strafing_run": trial(
        GO + "use a1 IT; attack a1 fixed_guns b1; attack a1 fixed_guns b2",
        said("hit"),
        2,
        bearer(gun={"also": ["fixed_guns"]}),
        [model(), model()],
    ),
    "wide_range_scan": trial(
        GO + "use a1 IT; " + SHOT + "; accept",
        said("rerolled"),
        1,
        b=model("solo", "flight"),
    ),
    "wing_roll": trial(
        GO + "use a1 IT; >; activate b1; " + THEIR_SHOT + "; accept; " + SHOT,
        said("hit", "actor"),
        "a1",
        b=clumsy(),
    ),
    "with_both_feet": trial(
        GO + "use a1 IT; move a1 10,10.2; attack a1 IT b1",
        both(said("slammed"), legal(SHOT)),
        (1, True),
        bearer(str=8),
    ),
}
