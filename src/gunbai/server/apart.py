"""Work that a host does in another process, since a thread would hold up its rooms.

Each task answers with JSON text, so that the server has only to pass it on.
"""

from contextlib import closing
from typing import Final

from gunbai.engine import marks
from gunbai.play import json_text, requests
from gunbai.play.methods import METHODS
from gunbai.play.service import Service
from gunbai.server.storage import Storage

_LARGEST_AT_THE_DESK: Final = 100_000


def is_heavy(method: str, body: bytes) -> bool:
    """Whether a request brings a file, which may be small and unpack large, or packs one."""
    if len(body) > _LARGEST_AT_THE_DESK or method == "export_backup":
        return True
    shape = marks.signature(METHODS[method])[0] if method in METHODS else None
    if shape is requests.Question:
        params = requests.parse(body)
        return isinstance(params, dict) and str(params.get("question")).startswith("import")
    is_pasted = isinstance(shape, type) and issubclass(shape, requests.Pasted)
    return is_pasted or "base64" in getattr(shape, "__dataclass_fields__", ())


def call(storage: Storage, profile: str, method: str, body: bytes) -> str:
    with closing(storage), closing(Service(storage.profile(profile))) as service:
        return json_text.compact({"result": service.call(method, requests.parse(body))})
