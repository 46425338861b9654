"""One page of the database is lost, as when a disk fails."""

import sqlite3
from collections import Counter
from contextlib import closing, suppress

from gunbai.engine.errors import Refusal
from gunbai.play.database.file import FILE_NAME
from gunbai.play.service import Service
from tests.play.driving import act, ask, begin

GAMES = 5


def test_a_lost_page_costs_only_the_games_on_it_and_they_are_counted(tmp_path):
    with closing(Service(tmp_path)) as service:
        screens = [act(service, begin(service)) for _ in range(GAMES)]
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as connection:
        (size,) = connection.execute("PRAGMA page_size").fetchone()
        # Every row of a table is reached through its root, and every root through the schema.
        query = "SELECT rootpage FROM sqlite_master WHERE name IN ('matches', 'steps')"
        roots = [page for (page,) in connection.execute(query)]
    sound, outcomes = path.read_bytes(), Counter()
    for page in range(2, len(sound) // size + 1):
        lost = sound[(page - 1) * size : page * size]
        if page in roots or b"CREATE " in lost:
            continue
        path.write_bytes(sound[: (page - 1) * size] + b"\xff" * size + sound[page * size :])
        with closing(Service(tmp_path)) as service:
            listed, opened = len(service.call("list_matches", {})), 0
            assert listed + service.call("count_unlisted", {}) == GAMES
            for screen in screens:
                with suppress(Refusal):
                    opened += ask(service, "open_match", screen) == screen
        assert opened >= GAMES - 2, page
        outcomes[listed == GAMES, opened == GAMES] += 1
    assert outcomes[False, False] > 0 < outcomes[True, True]
