"""Makes a written site an app that works offline. Nothing in it may change afterwards."""

import base64
import hashlib
import json
from pathlib import Path

WORKER = "offline.js"
# Only the service worker can take what is shared, so the server's manifest offers none of this.
SHARE_TARGET = {
    "action": "./shared",
    "method": "POST",
    "enctype": "multipart/form-data",
    "params": {
        "text": "text",
        "url": "url",
        "files": [
            {
                "name": "file",
                "accept": [
                    *(".gunbai", ".json", ".txt", "text/plain"),
                    *("application/json", "application/zip", "application/octet-stream"),
                ],
            }
        ],
    },
}
_LIST = "const FILES = "


def finish(folder: Path) -> None:
    manifest = folder / "manifest.webmanifest"
    offered = json.loads(manifest.read_bytes()) | {"share_target": SHARE_TARGET}
    manifest.write_text(json.dumps(offered, indent=1), encoding="utf-8")

    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    # Pictures are kept as packs ask for them, and hosts do not serve hidden files.
    kept = [name for name in names if not name.startswith((WORKER, "pictures/", "."))]
    # A version that is replaced while it is being fetched then fails at its first file.
    kept.sort(key=lambda name: (name != "index.html", name))
    files = json.dumps([_entry(folder, name) for name in kept])
    lines = (folder / WORKER).read_text(encoding="utf-8").splitlines(keepends=True)
    script = "".join(line for line in lines if not line.startswith(_LIST))
    (folder / WORKER).write_text(f"{_LIST}{files};\n{script}", encoding="utf-8")


def _entry(folder: Path, name: str) -> dict[str, str]:
    """The browser refuses a file whose hash differs, so one version never holds another's."""
    digest = hashlib.sha256((folder / name).read_bytes())
    return {
        "url": name,
        "revision": digest.hexdigest()[:16],
        "integrity": f"sha256-{base64.b64encode(digest.digest()).decode()}",
    }
