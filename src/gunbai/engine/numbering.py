"""Numbered words, such as a game's phases, as the `Final` attributes of a plain class.

mypyc compiles `Phase.MOVE` to its number, which it does not do for an Enum.
"""


def names_of(group: type) -> list[str]:
    """In lower case and in order. Files and messages use these, so a renaming needs a migration."""
    return [name.lower() for name in vars(group) if name.isupper()]
