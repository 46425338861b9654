"""What the two documents that players keep, fields and ATs, have in common."""

from collections.abc import Mapping
from typing import Annotated, Final, TypeVar

from gunbai.engine import schema
from gunbai.engine.documents import Json
from gunbai.engine.schema import Between

T = TypeVar("T")
VERSION: Final = 1
Name = Annotated[str, Between(0, 60)]


def read(written: Json, shape: type[T], ready_made: Mapping[str, T]) -> T:
    """From a document, or the id of a ready-made one."""
    if isinstance(written, str):
        return schema.look_up(ready_made, written, "")
    return schema.read_versioned(written, shape, VERSION)
