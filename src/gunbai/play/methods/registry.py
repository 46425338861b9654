"""The table of methods, which each module of this package adds to as it is imported."""

from collections.abc import Callable
from typing import Any, TypeVar

from gunbai.play.database import Connection

Handler = TypeVar("Handler", bound=Callable[[Connection, Any], object])
METHODS: dict[str, Callable[[Connection, Any], object]] = {}


def method(handler: Handler) -> Handler:
    """Offer a function to the page, under its own name and with the types that it declares."""
    METHODS[handler.__name__] = handler
    return handler
