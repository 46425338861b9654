"""The numbers behind the CPU's instinct, each roughly in points of deployment cost."""

from typing import Final


class Tastes:
    def __init__(self, values: dict[str, float]) -> None:
        # Standing at an objective that the enemy alone is at, that no friend secures, or else.
        self.deny: Final = values["deny"]
        self.take: Final = values["take"]
        self.reinforce: Final = values["reinforce"]
        # Standing a move from an objective, as a share of that; and the cost of each inch off.
        self.poised: Final = values["poised"]
        self.inch: Final = values["inch"]
        # A factor on the harm that cover spares.
        self.shelter: Final = values["shelter"]
        # What makes a target: being at an objective, and each Arc on a gate.
        self.occupier: Final = values["occupier"]
        self.gate_arc: Final = values["gate_arc"]
        # Activating: for each point of might in contact, of gain at objectives, or to go to one.
        self.fight: Final = values["fight"]
        self.errand: Final = values["errand"]
        self.wander: Final = values["wander"]
        # Deploying: any unit, a solo when few are in play, and a factor on attachments.
        self.arrival: Final = values["arrival"]
        self.solo: Final = values["solo"]
        self.attachment: Final = values["attachment"]
        # Arc: not emptying the well, how much is to spare, and how little is too little.
        self.well: Final = values["well"]
        self.spare: Final = values["spare"]
        self.short: Final = values["short"]
        # Cyphers and spikes: a boost for each point of cost, losing a token, and a spike's Arc.
        self.boost: Final = values["boost"]
        self.ready: Final = values["ready"]
        self.spike: Final = values["spike"]
