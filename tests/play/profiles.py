"""A profile that has something of every kind, and backups as the page makes and restores them."""

import base64
import io
import json
import zipfile
from collections import Counter

from tests.play.driving import act, ask, begin
from tools.fingerprint import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
PEOPLE = ("person", "person")
PACK = {"version": 1, "coins": {"archer": 5}}
ARMY = json.loads((FIXTURES / "saihai-army-1.json").read_bytes())
BY_LINK = {"game": "warchest", "players": list(PEOPLE), "options": {"armies": "first_game"}}


def encoded(data):
    return base64.b64encode(data).decode()


def lived_in(service):
    passes(service, begin(service, PEOPLE), 2)
    ask(service, "resign", begin(service))
    ask(service, "delete_match", ask(service, "resign", begin(service)))
    service.call("new_link_match", {**BY_LINK, "here": [0]})
    service.call("add_pack", {"game": "warchest", "name": "Archers", "pack": PACK})
    finish_a_lesson(service)
    career = encoded((FIXTURES / "saihai-career-1.gunbai.json").read_bytes())
    revision = service.call("open_career", {"game": "saihai"})["revision"]
    service.call("restore_career", {"game": "saihai", "base64": career, "revision": revision})
    shelve(service, "Vanguard", ARMY)
    return service


def passes(service, screen, count, verb="pass"):
    for _ in range(count):
        seat = ask(service, "open_match", screen)["to_act"]
        screen = act(service, ask(service, "open_match", screen, seat=seat), verb)
    return screen


def shelve(service, name, army):
    service.call("shelve", {"game": "saihai", "kind": "army", "name": name, "document": army})


def finish_a_lesson(service):
    actions = ["move swordsman c3", "control swordsman"]
    service.call("lesson", {"game": "warchest", "lesson": "locations", "actions": actions})


def backup_of(service, **params):
    return base64.b64decode(service.call("export_backup", params)["base64"])


def restore(service, data):
    """How many things met each fate, as "games added", and the faults."""
    fates, faults, skip = Counter(), [], 0
    while skip is not None:
        stretch = service.call("merge_backup", {"base64": encoded(data), "skip": skip})
        fates.update(f"{it['part']} {it['fate']}" for it in stretch["merged"])
        faults += stretch["faults"]
        skip = stretch["next"]
    return dict(fates), faults


def carry(source, target):
    fates, faults = restore(target, backup_of(source))
    assert faults == []
    return fates


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in parts.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return buffer.getvalue()
