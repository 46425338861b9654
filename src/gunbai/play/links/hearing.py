"""One attempt at a step, with the answers that devices have given so far."""

from collections import Counter
from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json
from gunbai.engine.witness import Witness
from gunbai.play.links import keys
from gunbai.play.links.keys import Box, Key
from gunbai.play.links.ledger import Minutes, Pending

# Bytes for a sealed action or answer: enough that no card's name makes one longer.
WHISPER_ROOM: Final = 72


class Unsettled(Exception):
    """The step cannot go on until a seat's own device has answered."""

    def __init__(self, seat: int) -> None:
        self.seat = seat


class Untrue(ValueError):
    """What was said for a seat is not what its secrets give."""

    def __init__(self, seat: int) -> None:
        self.seat = seat


class Keyring:
    """The keys at hand: this device's own, or when the game is replayed, all of them."""

    def __init__(self, minutes: Minutes, held: list[Key]) -> None:
        self._minutes = minutes
        self._keys = {key.public: key for key in held}

    def key_of(self, seat: int) -> Key | None:
        keepers = (keeper for keeper in self._minutes.keepers if seat in keeper.seats)
        return next((self._keys.get(keeper.public) for keeper in keepers), None)

    def seats(self) -> list[int]:
        """Those whose secrets are known here."""
        return [seat for seat in range(len(self._minutes.players)) if self.key_of(seat)]

    def box(self, one: int, other: int) -> Box | None:
        """For what only these two seats may know, if either is here."""
        for ours, theirs in ((one, other), (other, one)):
            if key := self.key_of(ours):
                return key.box(self._minutes.keeper_of(theirs).public)
        return None


class Hearing(Witness):
    """If it `speaks`, it answers for the seats that are here, and keeps that in `spoken`."""

    def __init__(self, pending: Pending, keyring: Keyring, speaks: bool) -> None:
        self._pending, self._keyring, self._speaks = pending, keyring, speaks
        self._asked: Counter[int] = Counter()
        self._generators: dict[int, Rng] = {}
        self._is_together = False
        # The first seat whose answer was missing, while the step goes on with its stand-in.
        self._missing: int | None = None
        self.spoken: dict[int, list[list[Json]]] = {}

    def public_generator(self) -> Rng:
        rng = keys.generator(self._pending.mix)
        rng.witness = self
        return rng

    def generator(self, seat: int) -> Rng:
        if seat not in self._generators:
            key = self._keyring.key_of(seat)
            self._generators[seat] = key.draws(seat, self._pending.mix) if key else Rng(0, 0, 0, 1)
        return self._generators[seat]

    def disclose(self, seat: int, found: Json, to: int | None = None) -> Json:
        index, answers = self._asked[seat], self._pending.answers[seat]
        self._asked[seat] += 1
        is_here = self._keyring.key_of(seat) is not None
        if index < len(answers):
            if is_here and answers[index] != self._answer(seat, index, found, to):
                raise Untrue(seat)
            return next(iter(self._opened(seat, index)), found)
        if is_here and self._speaks:
            self.spoken.setdefault(seat, []).append(self._answer(seat, index, found, to))
        elif self._missing is None:
            self._missing = seat
        self.together(self._is_together)
        return found

    def together(self, is_open: bool) -> None:
        self._is_together = is_open
        if self._missing is not None and not is_open:
            raise Unsettled(self._missing)

    def heard(self) -> list[Json]:
        return [
            value
            for seat, answers in enumerate(self._pending.answers)
            for index in range(len(answers))
            for value in self._opened(seat, index)
        ]

    def has_touched_secrets(self) -> bool:
        return bool(self._asked or self._generators)

    def _answer(self, seat: int, index: int, found: Json, to: int | None) -> list[Json]:
        if to is None:
            return [found]
        box = self._keyring.box(seat, to)
        assert box is not None
        return [to, box.seal(found, [self._pending.context, seat, index], WHISPER_ROOM)]

    def _opened(self, seat: int, index: int) -> list[Json]:
        """The value of an answer, or nothing if it is for other ears."""
        answer = self._pending.answers[seat][index]
        if len(answer) == 1:
            return answer
        to, sealed = answer
        box = self._keyring.box(seat, to)
        return [box.open(sealed, [self._pending.context, seat, index])] if box else []
