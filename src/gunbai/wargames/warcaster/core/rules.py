"""Abilities, weapons and cyphers as the rules run them. Their words are the vocabulary's."""

from typing import Final

from gunbai.engine.numbering import names_of


class When:
    ALWAYS: Final = 0
    ACTION: Final = 1
    MANOEUVRE: Final = 2
    DECLARING: Final = 3
    DEPLOYING: Final = 4
    # Triggers that are resolved at once.
    TURN_START: Final = 5
    ACTIVATION_START: Final = 6
    ACTIVATION_END: Final = 7
    ADVANCED: Final = 8
    MOVED: Final = 9
    DEPLOYED: Final = 10
    SPIKED: Final = 11
    DISCARDED: Final = 12
    TARGETED: Final = 13
    EXPIRING: Final = 14
    DESTROYED: Final = 15
    DAMAGED: Final = 16
    ATTACKING: Final = 17
    ROLLED_ATTACK: Final = 18
    ROLLED_DEFENCE: Final = 19
    THREATENED: Final = 20
    HITTING: Final = 21
    ROLLED_DAMAGE: Final = 22
    DESTROYING: Final = 23
    # Triggers that wait until the attack or cypher has been resolved.
    AFTER_CYPHER: Final = 24
    AFTER_ATTACKING: Final = 25
    AFTER_HITTING: Final = 26
    AFTER_DAMAGING: Final = 27
    AFTER_DESTROYING: Final = 28
    AFTER_ATTACKED: Final = 29
    AFTER_HIT: Final = 30
    AFTER_MISSED: Final = 31
    AFTER_SLAIN: Final = 32


class Deed:
    # Done to a unit.
    BOOST: Final = 0
    READY: Final = 1
    STUN: Final = 2
    CHARGE: Final = 3
    DRAIN: Final = 4
    DISPEL: Final = 5
    RECALL: Final = 6
    FILL: Final = 7
    VENT: Final = 8
    REALIGN: Final = 9
    REVIVE: Final = 10
    # Done to a unit or a model.
    SHIFT: Final = 11
    REPOSITION: Final = 12
    # Done to a model.
    REPAIR: Final = 13
    CLEANSE: Final = 14
    TUNE_UP: Final = 15
    AFFLICT: Final = 16
    WOUND: Final = 17
    DAMAGE: Final = 18
    SLAM: Final = 19
    PULL: Final = 20
    DESTROY: Final = 21
    BECOME: Final = 22
    REPLACE: Final = 23
    ATTACK: Final = 24
    GATE: Final = 25
    REARM: Final = 26
    ESCORT: Final = 27
    # Done to the attack or cypher that is being resolved.
    REROLL: Final = 28
    INTERCEPT: Final = 29
    EVADE: Final = 30
    ABSORB: Final = 31
    SPARE: Final = 32
    COUNTER: Final = 33
    REGAIN: Final = 34
    # Done to cards.
    DRAW: Final = 35
    PEEK: Final = 36
    ROB: Final = 37
    RETRIEVE: Final = 38
    CHANNEL: Final = 39
    SHED: Final = 40


class Whom:
    UNIT: Final = 0
    SELF: Final = 1
    ACTOR: Final = 2
    OTHER: Final = 3
    ONE: Final = 4
    ALL: Final = 5
    # A later step of a rule, which goes on with the same model or unit.
    SAME: Final = 6


class Need:
    """Conditions, as bits."""

    CHARGED: Final = 1
    UNCHARGED: Final = 2
    FLYING: Final = 4
    SECURING: Final = 8
    IN_ROUGH: Final = 16
    DEEP_IN_ROUGH: Final = 32
    ACTIVE: Final = 64
    FRESH: Final = 128
    UNATTACKED: Final = 256
    VOLLEYING: Final = 512
    OWN_CYPHER: Final = 1024
    ENEMY_CYPHER: Final = 2048
    # The rest ask about an attack.
    WEAPON: Final = 4096
    MELEE: Final = 8192
    RANGED: Final = 16384
    FURY: Final = 32768
    FIRST_SHOT: Final = 65536
    UNCHAINED: Final = 131072
    AIMED: Final = 262144


class Cost:
    FREE: Final = 0
    SPIKE: Final = 1
    SPECIAL: Final = 2
    ATTACK: Final = 3
    EXPIRE: Final = 4


class Measure:
    FIXED: Final = 0
    ACTION_DICE: Final = 1
    POWER_DICE: Final = 2
    STR_DICE: Final = 3
    SPD: Final = 4


class Using:
    ANY: Final = 0
    MELEE: Final = 1
    RANGED: Final = 2
    THIS: Final = 3
    UNUSED: Final = 4


class Targets:
    ANY: Final = 0
    ACTOR: Final = 1
    OTHER: Final = 2
    PASSED: Final = 3


class Lasts:
    ATTACK: Final = 0
    ACTIVATION: Final = 1
    TURN: Final = 2
    ROUND: Final = 3
    NEXT_ACTIVATION: Final = 4


class Per:
    ONCE: Final = 0
    ARC: Final = 1
    UNIT: Final = 2


class Allegiance:
    FRIEND: Final = 0
    ENEMY: Final = 1
    ANY: Final = 2
    UNIT: Final = 3


WHENS: Final = names_of(When)
DEEDS: Final = names_of(Deed)
WHOMS: Final = names_of(Whom)
NEEDS: Final = names_of(Need)
COSTS: Final = names_of(Cost)
MEASURES: Final = names_of(Measure)
USINGS: Final = names_of(Using)
TARGETS: Final = names_of(Targets)
DURATIONS: Final = names_of(Lasts)
PERS: Final = names_of(Per)
ALLEGIANCES: Final = names_of(Allegiance)
NO_SLOT: Final = -1


class Select:
    """Some models, as seen from a rule's bearer. A `reach` of 0 takes in the whole table."""

    def __init__(self, side: int, reach: int, sorts: list[str], others: bool, around: int) -> None:
        self.side: Final = side
        self.reach: Final = reach
        self.sorts: Final = sorts
        self.others: Final = others
        self.around: Final = around


FRIENDS: Final = Select(Allegiance.FRIEND, 0, [], False, Whom.SELF)


class Rule:
    """One clause of an ability or cypher, or a later step of one. It is not changed once built.

    `id` is what a player knows it by, and `key` what a saved position does.
    """

    def __init__(self, id_: str, key: str, boosts: list[int]) -> None:
        self.id: Final = id_
        self.key: Final = key
        self.boosts: Final = boosts
        self.when = When.ACTION
        self.of: Select | None = None
        self.needs = 0
        self.against: list[str] = []
        self.damage_types = 0
        self.wielding = ""
        # Whether it asks about an attack, and so counts only in one.
        self.is_situational = False
        self.cost = Cost.FREE
        self.may = False
        # How often it may be used in an activation, and whether a friend's attack sets it off.
        self.uses = 1
        self.any_side = False
        self.per = Per.ONCE
        self.deed = Deed.BOOST
        self.to = Whom.UNIT
        self.whom = FRIENDS
        # Whether a whole squad is moved, repaired and so on, or just one model of it.
        self.is_whole = True
        self.amount = 0
        self.measure = Measure.FIXED
        self.inflicts = 0
        self.using = Using.ANY
        self.targets = Targets.ANY
        self.only: list[str] = []
        self.near: Select | None = None
        self.unit = ""
        self.weapon: Weapon | None = None
        self.then: list[Rule] = []
        # As a boon: its name in a position, how long it lasts, and the clauses that it lends.
        self.boon = ""
        self.lasts = Lasts.TURN
        self.lends: list[Rule] = []
        self.is_cypher = False
        self.is_hostile = False
        # The weapon that it came with, if any.
        self.slot = NO_SLOT

    def family(self) -> "list[Rule]":
        """Itself and every rule that it may lead to."""
        weapon, found = self.weapon, [self]
        for rule in self.then + self.lends + ([] if weapon is None else weapon.rules):
            found += rule.family()
        return found


class Weapon:
    """One way to attack. The modes of a weapon share its `slot`.

    `form` is Need.MELEE, Need.RANGED or Need.FURY; or 0, for damage that is no attack.
    """

    def __init__(self, id_: str, name: str, form: int, reach: int, power: int) -> None:
        self.id: Final = id_
        self.name: Final = name
        self.form: Final = form
        self.melee: Final = form == Need.MELEE
        self.reach: Final = reach
        self.power: Final = power
        self.slot = NO_SLOT
        self.mode = ""
        # Whether this mode costs a spike.
        self.is_spiked = False
        # Whether its POW is its bearer's STR, and nothing adds to that or to its range.
        self.is_bodily = False
        self.damage_types = 0
        self.only: list[str] = []
        # Those that hold only while it is used.
        self.rules: list[Rule] = []
