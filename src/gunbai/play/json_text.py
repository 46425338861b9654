"""Reading JSON that came from outside, and taking its fingerprint."""

import hashlib
import json

from gunbai.engine.bounded import DEEPEST, MOST_JSON_ITEMS, load_json
from gunbai.engine.documents import Json
from gunbai.engine.errors import InvalidData, invalid


def parse(text: str, most_items: int = MOST_JSON_ITEMS) -> Json:
    try:
        document = load_json(text, most_items)
        json.dumps(document, allow_nan=False)
    except InvalidData:
        raise
    except RecursionError:
        raise invalid("", "too-deep", levels=DEEPEST) from None
    except json.JSONDecodeError as error:
        raise invalid("", "broken-json", line=str(error.lineno), column=str(error.colno)) from None
    except ValueError:
        raise invalid("", "huge-number") from None
    if _is_too_deep(document):
        raise invalid("", "too-deep", levels=DEEPEST)
    return document


def compact(document: Json) -> str:
    return json.dumps(document, separators=(",", ":"))


def digest(document: Json) -> str:
    """Taken over the values, not the bytes, so re-saving or re-indenting a file does no harm."""
    canonical = json.dumps(document, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()[:16]


def _is_too_deep(document: Json) -> bool:
    level = [document]
    for _ in range(DEEPEST):
        containers = (value for value in level if value and isinstance(value, dict | list))
        level = [item for c in containers for item in (c.values() if isinstance(c, dict) else c)]
    return bool(level)
