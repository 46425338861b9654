"""A record that is being played: acting, resigning, taking back, and resuming under new rules."""

import json
from collections.abc import Collection, Mapping
from datetime import UTC, datetime

from gunbai.engine import position as positions
from gunbai.engine import state as states
from gunbai.engine.action import tidy
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData, Refusal, illegal, inside, invalid, newer
from gunbai.engine.events import Event
from gunbai.engine.message import say
from gunbai.engine.state import Observation, State
from gunbai.play import patches
from gunbai.play.record import (
    ABANDONED,
    ADJUST,
    BOT,
    JOINED,
    PERSON,
    RESIGN,
    STAND_IN,
    Aid,
    Level,
    Player,
    Record,
    Step,
)
from gunbai.play.timeline import Timeline
from gunbai.wargames import find_game


class Match:
    """Keeps a record, its last position and the live state in step with one another."""

    state: State
    position: JsonObject

    def __init__(self, record: Record) -> None:
        self.record = record
        self.timeline = Timeline(record)
        self.game = find_game(record.game)
        # The people at this device. Any others play by link or in a room.
        self.here = record.people()
        # A position, and the scenery that everyone is shown in it.
        self._drawn: tuple[JsonObject, Mapping[str, object]] | None = None
        self._resume()

    @classmethod
    def begin(
        cls,
        game_id: str,
        options: JsonObject,
        players: list[Player],
        practice: bool = False,
        seed: int | None = None,
    ) -> "Match":
        game = find_game(game_id)
        state, opening = states.begin(game, options, seed)
        match = cls.starting_at(state, players, opening, states.settle(game, options))
        match.record.practice = practice
        return match

    @classmethod
    def starting_at(
        cls, state: State, players: list[Player], opening: list[Event], options: JsonObject
    ) -> "Match":
        game = states.game_of(state)
        record = Record(
            game=game.id,
            rules_version=game.rules_version,
            options=options,
            content=game.content(states.machine_of(state)),
            players=players,
            practice=False,
            started=datetime.now(UTC).isoformat(timespec="milliseconds"),
            start=state.position(),
            opening=opening,
        )
        return cls(record)

    def take_up(self, record: Record) -> None:
        """Go on with another record of the same match."""
        self.record, self.timeline = record, Timeline(record)
        self._resume()

    def awaited(self) -> int | None:
        """The seat that the game waits for. By link, that need not be the one to act."""
        return self.state.to_act

    def away(self) -> list[int]:
        """The people who are not at this device."""
        return [seat for seat in self.record.people() if seat not in self.here]

    def out(self) -> list[int]:
        """The seats that have lost while other sides fought on, even if those then drew."""
        machine, outcome = states.machine_of(self.state), self.state.outcome
        steps = self.record.steps if outcome and not outcome.winners else []
        resigned = {machine.side_of(step.seat or 0) for step in steps if step.action == RESIGN}
        seats = range(machine.seat_count)
        return [seat for seat in seats if machine.is_out(seat) or machine.side_of(seat) in resigned]

    def require_playing(self, seat: int) -> None:
        if self.state.outcome is None and seat in self.out():
            raise Refusal(say("error-out-of-the-game"))

    def knows_options(self) -> bool:
        """A link carries a position, so a record that began with one has no options."""
        return all(event.kind != JOINED for event in self.record.opening)

    def is_cpu_turn(self) -> bool:
        return self.state.to_act is not None and self.record.players[self.state.to_act] != PERSON

    def allows(self, aid: Aid) -> bool:
        is_alone = aid == "hints" and len(self.record.people()) == 1
        return is_alone or self.record.practice or aid in self.record.agreed

    def require(self, aid: Aid) -> None:
        if not self.allows(aid):
            raise Refusal(say(f"error-{aid}-not-agreed"))

    def agree(self, aid: Aid) -> None:
        """Note that everyone has agreed. A CPU agrees to a referee only in practice."""
        if len(self.record.people()) < 2:
            self.require(aid)
        if not self.allows(aid):
            self.record.agreed.append(aid)
            self._add_step(None, "agree", [Event(f"agreed-{aid}", disclosure="chance")])

    def stand_in(self, level: Level) -> None:
        """Give the seats of the user's own bot to a level."""
        if BOT in self.record.players:
            self.record.players = [level if it == BOT else it for it in self.record.players]
            self._add_step(None, STAND_IN, [Event(STAND_IN, disclosure="chance")])

    def is_by_hand(self) -> bool:
        """While a card is being applied by hand, anyone may adjust, with no agreement."""
        return self.state.outcome is None and self.game.is_by_hand(states.machine_of(self.state))

    def has_no_secrets(self) -> bool:
        """Whether anyone may see everything."""
        return self.record.practice or self.state.outcome is not None

    def act(self, seat: int, action: str, dice: list[list[int]] | None = None) -> None:
        """With `dice`, even none so far, the action takes its rolls from a real table."""
        if self.state.outcome is None and seat != self.state.to_act:
            raise illegal("turns", "not-your-turn")
        if dice is None:
            events = states.narrate(self.state, action)
        else:
            self.require("referee")
            self.state, events = states.narrate_with_dice(self.state, action, dice)
        self._add_step(seat, tidy(action), events)

    def resign(self, seat: int, out_of_time: bool = False) -> None:
        if self.state.outcome is not None:
            raise illegal("end", "game-over")
        self.require_playing(seat)
        self._add_step(seat, RESIGN, states.resign(self.state, seat, out_of_time))

    def abandon(self) -> None:
        """End a game that nobody plays any more, with no winner."""
        machine = states.machine_of(self.state).copy()
        machine.finish([], ABANDONED)
        self.intervene("abandon", State(self.game, machine), [Event(ABANDONED)])

    def intervene(
        self, name: str, state: State, events: list[Event], seat: int | None = None
    ) -> None:
        """Go on from a position that no action led to, as when a career revives an army."""
        self.state = state
        self._add_step(seat, name, events)

    def extend(self, steps: list[Step]) -> None:
        """Take up steps that another process has played and checked."""
        # The present position shares its parts with the patches that led to it.
        position = json.loads(json.dumps(self.position))
        for step in steps:
            patches.apply(position, step.patch)
            self.timeline.add(step, position)
        self.position, self.state = position, self.restore_fresh(position)

    def last_step_of(self, seats: Collection[int]) -> int | None:
        """The index of the last step that one of these seats took, if there is one."""
        steps = self.record.steps if seats else []
        return next((n for n in reversed(range(len(steps))) if steps[n].seat in seats), None)

    def undo_point(self) -> int | None:
        """The last step that a person took, unless it may have been sent to someone else."""
        point = self.last_step_of(self.record.people())
        if point is None or not self.away():
            return point
        is_unsent = all(step.seat in self.here for step in self.record.steps[point:])
        is_open = is_unsent and self.state.to_act in self.here and self.undo_is_fair(point)
        return point if is_open else None

    def has_resignation_from(self, point: int) -> bool:
        """Running out of time is recorded as one too."""
        return any(step.action == RESIGN for step in self.record.steps[point:])

    def undo_is_fair(self, point: int) -> bool:
        """Whether whoever took that step has learnt nothing since, anyone's result included."""
        if self.state.outcome is not None or self.has_resignation_from(point):
            return False
        steps = self.record.steps[point:]
        return not any(
            event.disclosure == "chance"
            or (event.disclosure == "shown" and step.seat != steps[0].seat)
            for step in steps
            for event in step.events
        )

    def undo(self) -> None:
        """Take back a person's last action, and all that the CPU has done since."""
        point = self.undo_point()
        if point is None:
            raise Refusal(say("error-nothing-to-undo"))
        if not (self.record.practice or self.undo_is_fair(point)):
            raise Refusal(say("error-undo-after-reveal"))
        undone = self.record.steps[point:]
        was_shown = any(event.disclosure == "shown" for step in undone for event in step.events)
        # The others have seen it all the same, so they may not go back past this point.
        self.go_back(point, marked=was_shown and len(self.here) > 1 and not self.record.practice)

    def go_back(self, point: int, marked: bool) -> None:
        """Drop the steps from `point` on. If `marked`, the log says so."""
        seat = self.record.steps[point].seat
        self.timeline.cut(point)
        self._resume()
        if marked:
            self._add_step(None, "undo", [Event("taken-back", {"seat": seat}, disclosure="shown")])

    def position_after(self, steps: int) -> JsonObject:
        """An earlier position, with the content that it was played with.

        A position names only what differs from the built-in content, which may since have
        been retuned. The present one has been brought up to date, so it lends its own.
        """
        position = positions.up_to_date(self.game, self.timeline.position_after(steps))
        if "content" in self.position and not any(
            step.action == ADJUST and any(path[:1] == ["content"] for path, *_ in step.patch)
            for step in self.record.steps[steps:]
        ):
            position["content"] = self.position["content"]
        return position

    def view(self, viewer: int | None) -> JsonObject:
        return positions.view(self.game, self.position, viewer)

    def scenery(self, seen: Observation, view: JsonObject) -> Mapping[str, object]:
        """For whoever has this observation and view of the present position."""
        if self._drawn is None or self._drawn[0] is not self.position:
            public = states.machine_of(self.state.observe(None))
            self._drawn = self.position, self.game.public_scenery(public, self.view(None))
        return {**self._drawn[1], **self.game.own_scenery(states.machine_of(seen), view)}

    def view_of(self, position: JsonObject, viewer: int | None) -> JsonObject:
        return positions.view(self.game, positions.up_to_date(self.game, position), viewer)

    def check(self) -> None:
        """Make sure that a record from outside can be shown at every step."""
        if self.record.rules_version > self.game.rules_version:
            found, known = self.record.rules_version, self.game.rules_version
            raise newer("rules_version", found, known)
        for index, step in enumerate(self.record.steps):
            if step.seat is not None and step.seat >= len(self.record.players):
                raise invalid(f"steps[{index}].seat", "seat", value=step.seat)
        for index, position in enumerate(self.record.positions()):
            try:
                self.view_of(position, None)
            except (TypeError, AttributeError, LookupError):
                raise invalid(f"steps[{index - 1}]" if index else "start", "position") from None

    def restore(self, position: JsonObject) -> State:
        """A position of this match as a state, with the content that the record keeps."""
        with inside("position"):
            return states.restore(self.game, {"content": self.record.content, **position})

    def restore_fresh(self, position: JsonObject) -> State:
        """As `restore`, for a position that this release wrote. It names all that is not built in.

        Reading the record's whole content again would be most of what an action costs.
        """
        with inside("position"):
            return states.restore(self.game, position)

    def _resume(self) -> None:
        self.position = self.timeline.position_after(len(self.record.steps))
        events = []
        try:
            self.state = self.restore(self.position)
        except InvalidData as fault:
            if not fault.place.startswith("position.pending"):
                raise
            # These rules no longer have a decision that was pending. The steps stay on record.
            stages = enumerate(self.record.positions())
            settled = max((n for n, then in stages if not then.get("pending")), default=0)
            self.state = self.restore(self.timeline.position_after(settled))
            events.append(Event("rewound", disclosure="chance"))
        seats = states.machine_of(self.state).seat_count
        if len(self.record.players) != seats:
            raise invalid("players", "players", found=len(self.record.players), seats=seats)
        if self.state.position() != self.position:
            self._add_step(None, "resume", events)

    def _add_step(self, seat: int | None, action: str, events: list[Event]) -> None:
        after = self.state.position()
        self.timeline.add(Step(seat, action, patches.between(self.position, after), events), after)
        self.position = after
