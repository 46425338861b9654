"""A game option's value, as it is typed in a command."""

import json

from gunbai.engine.documents import Json


def value_of(text: str) -> Json:
    """JSON, or else a word, or words between commas."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return [word.strip() for word in text.split(",")] if "," in text else text
