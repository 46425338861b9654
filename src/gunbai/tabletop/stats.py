"""A number on a model's card, as it stands now and with all that changes it."""

from typing import TypedDict


class Change(TypedDict):
    # The id of the rule, card, item or state that makes it.
    source: str
    amount: int


class Stat(TypedDict):
    now: int
    changes: list[Change]


def stat(now: int, amounts: dict[str, int]) -> Stat:
    changes = [Change(source=source, amount=it) for source, it in amounts.items() if it]
    return Stat(now=now, changes=changes)
