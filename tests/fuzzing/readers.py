"""Everything that reads outside input.

A reader is given a service, a game and the service's folder, and prepares sound input. It returns
a function that spoils that input afresh, hands it over, and then uses whatever was accepted.
"""

import base64
import contextlib
import io
import itertools
import json
import sqlite3

import openpyxl

import gunbai
from benchmarks.by_link import Circle
from gunbai.engine import schema
from gunbai.engine.errors import Refusal
from gunbai.play import json_text, pack_file, record_file, requests, screens
from gunbai.play.database.file import FILE_NAME
from gunbai.play.links import code, recovery_words, sending
from gunbai.play.match import Match
from gunbai.play.rooms import asking
from gunbai.play.rooms.hall import Hall
from gunbai.play.rooms.live import LiveRoom
from gunbai.play.rooms.room import Room
from gunbai.play.service import Service
from gunbai.wargames import find_game
from tests.conformance import playing
from tests.fuzzing import damage
from tests.play.profiles import members, zipped
from tools.fingerprint import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
PEOPLE = ["person", "person"]
# Each reader, with the games that it serves.
READERS = {}


def reader(*games):
    def register(prepare):
        READERS[prepare.__name__] = prepare, games or gunbai.games()
        return prepare

    return register


def is_worded(refusal):
    return refusal.text("en") != refusal.text("ja")


def encoded(data):
    return base64.b64encode(data).decode()


def sealed(document):
    """With its checksum mended, so that damage gets past that."""
    head = {key: document.pop(key, None) for key in ("format", "version", "checksum")}
    return json.dumps({**head, **document, "checksum": json_text.digest(document)}).encode()


def played(game, steps):
    match, choose = Match.begin(game, {}, PEOPLE, practice=True, seed=1), playing.eager(1)
    while len(match.record.steps) < steps and match.state.to_act is not None:
        match.act(match.state.to_act, choose(match.state))
    return match


def play_on(state):
    for _ in itertools.islice(playing.steps(state, playing.eager(1)), 10):
        state.observe(None).view()
    match = Match.starting_at(state, ["person"] * (len(playing.viewers(state)) - 1), [], {})
    json.dumps(screens.screen(match, state.to_act), allow_nan=False)


def look_through(service, screen, chance):
    at = {"id": screen["id"], "seat": screen["to_act"]}
    service.call("open_match", at)
    service.call("look_back", {**at, "step": chance.randrange(30)})
    service.call("list_matches", {})
    service.call("delete_match", at)


@reader()
def actions(service, game, folder):
    moments = playing.moments(game, {}, seed=1, most=30)

    def attempt(chance):
        state = chance.choice(moments)[0].clone()
        state.apply(damage.text(chance.choice(state.legal_actions()), chance))
        play_on(state)

    return attempt


@reader()
def options(service, game, folder):
    sound = [find_game(game).settle_options(each) for each in playing.main_options(game)]

    def attempt(chance):
        spoilt = damage.document(chance.choice(sound), chance)
        play_on(gunbai.new_game(game, seed=1, **spoilt))

    return attempt


@reader()
def positions(service, game, folder):
    options = playing.main_options(game)[-1]
    sound = [state.position() for state, _ in playing.moments(game, options, seed=1, most=30)]
    return lambda luck: play_on(gunbai.from_position(damage.document(luck.choice(sound), luck)))


@reader()
def records(service, game, folder):
    sound = record_file.write(played(game, 20).record)
    document = json.loads(sound)

    def attempt(chance):
        if chance.random() < 0.1:
            data = damage.file(sound.encode(), chance)
        else:
            data = sealed(damage.document(document, chance))
        look_through(service, service.call("import_record", {"base64": encoded(data)}), chance)

    return attempt


@reader()
def links(service, game, folder):
    """An invitation, a whole link, one with a checkpoint, and one of version 1."""
    circle = Circle.begin(game, {}, PEOPLE)
    for _ in circle.moments(playing.eager(0)):
        if len(circle.sent) >= 6 and circle.holder.addressee() == 1:
            break
    words = " ".join(recovery_words.spell(circle.devices[1].key.seed, "en"))
    sounds = [circle.sent[0], *(sending.next_link(circle.host, [], it)[1] for it in (True, False))]
    released = (FIXTURES / "links-1.txt").read_text(encoding="ascii").split()
    sounds += [it for it in released if code.read(it).position["game"] == game]

    def attempt(chance):
        link = code.read(sound := chance.choice(sounds))
        if chance.random() < 0.1:
            text = damage.text(sound, chance)
        else:
            spoilt = damage.document(schema.write(link), chance)
            text = code.write(schema.read(spoilt, type(link)))
        screen = service.call("open_link", {"text": text, "options": {}, "words": words})
        look_through(service, screen, chance)
        if chance.random() < 0.8:
            service.call("delete_match", {"id": screen["id"]})

    return attempt


@reader("saihai")
def backups(service, game, folder):
    sound = json.loads((FIXTURES / "saihai-career-1.gunbai.json").read_bytes())

    def attempt(chance):
        asked = {"game": game, "base64": encoded(sealed(damage.document(sound, chance)))}
        service.call("compare_backup", asked)
        revision = service.call("open_career", {"game": game})["revision"]
        service.call("restore_career", {**asked, "revision": revision})
        service.call("export_career", {"game": game})

    return attempt


@reader("saihai")
def whole_backups(service, game, folder):
    sound = (FIXTURES / "backup-1.gunbai").read_bytes()
    parts = members(sound)

    def attempt(chance):
        name, at = chance.choice(list(parts)), chance.randrange(len(sound))
        spoilt = json.dumps(damage.document(json.loads(parts[name]), chance))
        data = zipped({"backup.json": parts["backup.json"], name: spoilt})
        if chance.random() < 0.2:
            data = sound[:at] + chance.randbytes(4) + sound[at + 4 :]
        service.call("outline_backup", {"base64": encoded(data)})
        json.dumps(service.call("merge_backup", {"base64": encoded(data)}), allow_nan=False)
        for line in service.call("list_matches", {}):
            service.call("open_match", {"id": line["id"]})
        service.call("list_results", {})
        service.call("export_backup", {})

    return attempt


@reader()
def packs(service, game, folder):
    sound = pack_file.export(find_game(game)).encode()

    def attempt(chance):
        asked = {"game": game, "base64": encoded(damage.file(sound, chance))}
        play_on(gunbai.new_game(game, seed=1, pack=service.call("read_pack", asked)["pack"]))

    return attempt


@reader("saihai", "warcaster", "kijo", "warcry")
def forces(service, game, folder):
    """Armies, decks, fields and the like, as the editors save them."""
    kinds = ("army", "deck", "cards", "force", "at", "field", "mission")
    files = {kind: FIXTURES / f"{game}-{kind}-1.json" for kind in kinds}
    sound = {kind: json.loads(path.read_bytes()) for kind, path in files.items() if path.exists()}

    def attempt(chance):
        kind = chance.choice(list(sound))
        document, where = damage.document(sound[kind], chance), {"game": game, "kind": kind}
        question, query = {
            "saihai": (kind, document),
            "warcaster": ("review" if kind == "force" else "review_mission", {kind: document}),
            "kijo": ("review", document),
            "warcry": ("review", {"deck": document}),
        }[game]
        with contextlib.suppress(Refusal):
            service.call("answer", {"game": game, "question": question, "query": query})
        service.call("shelve", {**where, "name": "spoilt", "document": document})
        service.call("list_shelf", where)

    return attempt


@reader("warcaster")
def rosters(service, game, folder):
    sound = (FIXTURES / "warcaster-roster-2.03.ros").read_bytes()
    by_ids = (FIXTURES / "warcaster-roster.esch").read_bytes()

    def attempt(chance):
        data = damage.file(chance.choice([sound, by_ids]), chance)
        if chance.random() < 0.2:
            data = damage.file(zipped({"roster.ros": sound}), chance)
        asked = {"game": game, "question": "import", "query": {"data": encoded(data)}}
        force = service.call("answer", asked)["forces"][0]["force"]
        size = find_game(game).answer("review", {"force": force})["size"]
        play_on(gunbai.new_game(game, size=size, forces=[force, "lantern"]))

    return attempt


@reader("warcry")
def card_lists(service, game, folder):
    def answer(question, **query):
        return service.call("answer", {"game": game, "question": question, "query": query})

    sound = {f"cards.{kind}": text.encode() for kind, text in answer("templates").items()}
    deck = json.loads((FIXTURES / "warcry-deck-1.json").read_bytes())
    sound["deck.txt"] = answer("export", deck=deck).encode()
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for line in sound["cards.csv"].decode().splitlines():
        book.active.append(line.split(","))
    book.save(saved)
    parts = members(saved.getvalue())

    def attempt(chance):
        name = chance.choice([*sound, "cards.xlsx"])
        if name in sound:
            data = damage.file(sound[name], chance)
        else:
            part = chance.choice(list(parts))
            data = zipped({**parts, part: damage.file(parts[part], chance)})
        question = "import_deck" if name == "deck.txt" else "import_cards"
        answer(question, name=name, data=encoded(data))

    return attempt


@reader()
def room_messages(service, game, folder):
    hall, screen_of = Hall(folder / "rooms"), {}

    def sit_down():
        with hall.database.transaction() as connection:
            room = Room(game, find_game(game).settle_options({}), PEOPLE, None, [0, 1])
            live = LiveRoom.add(connection, room, hall.now())
        seats = [hall.enter(live.keys["seat", seat].text, "", hear) for seat in (0, 1)]
        for visit in seats:
            hall.ask(visit, "propose", {"revision": screen_of[0]["revision"], "topic": "referee"})
        return seats

    def hear(news):
        json.dumps(news, allow_nan=False)
        if "screen" in news:
            screen_of[news["screen"]["viewer"]] = news["screen"]

    visits = sit_down()

    def attempt(chance):
        if screen_of[0]["outcome"]:
            visits[:] = sit_down()
        screen = screen_of[screen_of[0]["to_act"]]
        choice, now = chance.choice(screen["choices"]), {"revision": screen["revision"]}
        text = choice["action"]
        held = [{key: it[key] for key in ("verb", "subject")} for it in screen["handles"]]
        drafts = held or [{"verb": text}]
        sound = [
            ("act", {**now, "action": text, "dice": [[1, 2]]}),
            ("act", {**now, "action": text}),
            ("adjust", {**now, "number": chance.randrange(60), "value": 1}),
            ("why_not", {"route": [*choice["routes"][0], *chance.choice(choice["routes"])]}),
            ("preview", {"query": {"verb": text}}),
            ("preview", {"query": {**chance.choice(drafts), "bends": [[9, 9]], "end": [90, 90]}}),
            ("look", {"step": 3, "query": {"model": chance.choice(["a1", text]), "end": [90, 90]}}),
            ("look_back", {"step": 3, "eyes": screen["viewer"]}),
        ]
        name, params = chance.choice(sound)
        if chance.random() < 0.1:
            name = chance.choice(list(asking.METHODS))
        if chance.random() < 0.8:
            params = damage.document(params, chance)
        json.dumps(hall.ask(visits[screen["viewer"]], name, requests.parse(json.dumps(params))))

    return attempt


@reader("saihai")
def databases(service, game, folder):
    """One cell is spoilt, or one byte. Whatever is then refused must leave the file as it was."""
    backup = {
        "game": game,
        "base64": encoded((FIXTURES / "saihai-career-1.gunbai.json").read_bytes()),
    }
    revision = service.call("open_career", {"game": game})["revision"]
    service.call("restore_career", {**backup, "revision": revision})
    for each in gunbai.games():
        record = record_file.write(played(each, 6).record).encode()
        service.call("import_record", {"base64": encoded(record)})
    calls = [("open_match", {"id": line["id"]}) for line in service.call("list_matches", {})]
    calls += [(name, {}) for name in ("list_matches", "list_results")]
    calls += [(name, {"game": game}) for name in ("open_career", "export_career", "list_lessons")]
    calls += [("list_shelf", {"game": game, "kind": kind}) for kind in ("army", "deck")]
    sound, path = (folder / FILE_NAME).read_bytes(), folder / "spoilt" / FILE_NAME
    path.parent.mkdir()

    def attempt(chance):
        at = chance.randrange(len(sound))
        path.write_bytes(sound)
        if chance.random() < 0.3:
            path.write_bytes(sound[:at] + chance.randbytes(40) + sound[at + 40 :])
        else:
            spoil_a_cell(path, chance)
        with contextlib.closing(Service(path.parent)) as opened:
            for name, params in calls:
                before = path.read_bytes()
                try:
                    json.dumps(opened.call(name, params))
                except Refusal as refusal:
                    is_clean = is_worded(refusal) and path.read_bytes() == before
                    assert is_clean, name

    return attempt


def spoil_a_cell(path, chance):
    cells = ["matches.summary", "matches.head", "steps.step", "shelf.document"]
    table, column = chance.choice([*cells, "careers.document", "careers.links"]).split(".")
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        # Each head is made whole, so that its cell is a document.
        rest = "SELECT rest FROM long_heads WHERE match_id = id"
        connection.execute(f"UPDATE matches SET head = head || coalesce(({rest}), '')")
        connection.execute("DELETE FROM long_heads")
        row, text = chance.choice(
            connection.execute(f"SELECT rowid, {column} FROM {table}").fetchall()
        )
        spoilt = [damage.text(text, chance), json.dumps(damage.document(json.loads(text), chance))]
        query = f"UPDATE {table} SET {column} = ? WHERE rowid = ?"
        connection.execute(query, (chance.choice(spoilt), row))
