"""What was understood of a file. `gunbai check` prints it as text or as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gunbai.engine.errors import Refusal
from gunbai.engine.message import Message
from gunbai.engine.wording import Names


@dataclass(frozen=True)
class Listed:
    """A card, unit or cypher. It is `enforced` if the rules play all that the file says of it."""

    name: str | Message
    # What the rules will do with it, a line to a message.
    text: Sequence[Message]
    enforced: bool = True


@dataclass(frozen=True)
class FileReport:
    # What the file is, and then anything that was assumed or ignored.
    notes: Sequence[Message] = ()
    entries: Sequence[Listed] = ()
    # Each part that was left out, or that must be mended before the rest can be played.
    refused: Sequence[Refusal] = ()
    # Of the entries in a pack that its messages speak of.
    names: Names = field(default_factory=dict)
