"""What the two documents that players keep, fields and ATs, have in common."""

from typing import Annotated, Final

from gunbai.engine.schema import Between

VERSION: Final = 1
Name = Annotated[str, Between(0, 60)]
