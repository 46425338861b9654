"""The tables, as the steps that made them.

Entry n brings a file from version n to n + 1. Add to the end, and never edit an entry.

PostgreSQL's tables are made to match the result. So a new entry only adds: a table, an index, or
a column that has a default. A release that changes rules or stored JSON adds an entry too, if only
an empty one, since that is what makes the older processes on a shared database stand down.
"""

from typing import Final

MIGRATIONS: Final = (
    (
        """CREATE TABLE matches (
            id TEXT PRIMARY KEY, revision INTEGER NOT NULL, updated TEXT NOT NULL,
            summary TEXT NOT NULL, head TEXT NOT NULL)""",
        """CREATE TABLE steps (
            match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
            number INTEGER NOT NULL, step TEXT NOT NULL, PRIMARY KEY (match_id, number))""",
        """CREATE TABLE shelf (
            game TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL, document TEXT NOT NULL,
            PRIMARY KEY (game, kind, name))""",
    ),
    (
        """CREATE TABLE careers (
            game TEXT PRIMARY KEY, revision INTEGER NOT NULL,
            document TEXT NOT NULL, links TEXT NOT NULL)""",
        """CREATE TABLE career_copies (
            number INTEGER PRIMARY KEY, game TEXT NOT NULL, kept TEXT NOT NULL,
            backup TEXT NOT NULL)""",
    ),
    (
        """CREATE TABLE remote_matches (
            match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
            key TEXT NOT NULL UNIQUE, document TEXT NOT NULL)""",
        "CREATE TABLE rooms (id TEXT PRIMARY KEY, updated REAL NOT NULL, document TEXT NOT NULL)",
        """CREATE TABLE room_keys (
            key TEXT PRIMARY KEY, room_id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            role TEXT NOT NULL, seat INTEGER)""",
        "CREATE INDEX keys_by_room ON room_keys (room_id)",
        """CREATE TABLE room_members (
            key TEXT NOT NULL REFERENCES room_keys ON DELETE CASCADE, profile TEXT NOT NULL,
            PRIMARY KEY (key, profile))""",
        "CREATE INDEX members_by_profile ON room_members (profile)",
    ),
    (
        """CREATE TABLE results (
            match_id TEXT PRIMARY KEY, game TEXT NOT NULL, opponent TEXT NOT NULL,
            score REAL NOT NULL)""",
        """CREATE TABLE lessons_done (
            game TEXT NOT NULL, lesson TEXT NOT NULL, PRIMARY KEY (game, lesson))""",
    ),
    (
        # Rooms were timed by the calendar. Their uptime goes on from its last reading.
        "CREATE TABLE uptime (seconds REAL NOT NULL)",
        "INSERT INTO uptime SELECT coalesce(max(updated), 0) FROM rooms",
        "ALTER TABLE rooms ADD COLUMN changed REAL NOT NULL DEFAULT 0",
        "ALTER TABLE rooms ADD COLUMN deadline REAL",
        "UPDATE rooms SET changed = updated",
        "UPDATE rooms SET deadline = 0 WHERE instr(document, 'since')",
        "CREATE INDEX rooms_by_deadline ON rooms (deadline)",
        "ALTER TABLE room_members ADD COLUMN has_record INTEGER NOT NULL DEFAULT 0",
        """UPDATE OR REPLACE results SET match_id = coalesce(
            (SELECT key FROM remote_matches WHERE match_id = results.match_id), match_id)""",
    ),
    (
        "ALTER TABLE matches ADD COLUMN lineage TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE rooms ADD COLUMN edition INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE rooms ADD COLUMN thinker TEXT",
        "CREATE INDEX rooms_by_thinker ON rooms (thinker)",
        # The rooms that wait for a CPU are marked as left by a hall that has gone.
        """UPDATE rooms SET thinker = '' WHERE CASE WHEN json_valid(document) THEN (
            SELECT CASE WHEN json_valid(summary) THEN 'person' != json_extract(document,
                '$.players[' || abs(CAST(json_extract(summary, '$.to_act') AS INTEGER)) || ']') END
            FROM matches WHERE id = json_extract(document, '$.match_id')) END""",
        "CREATE TABLE halls (id TEXT PRIMARY KEY, seen REAL NOT NULL)",
        """CREATE TABLE presence (
            room_id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, hall TEXT NOT NULL,
            seat INTEGER NOT NULL, PRIMARY KEY (room_id, hall, seat))""",
    ),
    (
        "CREATE TABLE people (profile TEXT PRIMARY KEY, nickname TEXT NOT NULL DEFAULT '')",
        """CREATE TABLE chat_lines (
            room_id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, place TEXT NOT NULL,
            number INTEGER NOT NULL, speaker TEXT NOT NULL, seat INTEGER, name TEXT NOT NULL,
            text TEXT NOT NULL, said REAL NOT NULL, uptime REAL NOT NULL,
            PRIMARY KEY (room_id, place, number))""",
        """CREATE TABLE open_tables (
            key TEXT PRIMARY KEY REFERENCES room_keys ON DELETE CASCADE,
            updated REAL NOT NULL, entry TEXT NOT NULL)""",
        """CREATE TABLE summonses (
            key TEXT PRIMARY KEY REFERENCES room_keys ON DELETE CASCADE, game TEXT NOT NULL,
            reason TEXT, due REAL, low_at INTEGER, told REAL)""",
        "CREATE INDEX summonses_by_due ON summonses (due)",
        "CREATE INDEX summonses_by_low_at ON summonses (low_at)",
        # The turns that are waiting already.
        """INSERT INTO summonses (key, game, reason)
            SELECT key, json_extract(document, '$.game'), 'turn'
            FROM room_keys JOIN rooms ON rooms.id = room_id
            WHERE role = 'seat' AND CASE WHEN json_valid(document) THEN
                json_type(document, '$.game') = 'text' AND seat = (
                    SELECT CASE WHEN json_valid(summary) THEN json_extract(summary, '$.to_act') END
                    FROM matches WHERE id = json_extract(document, '$.match_id')) END""",
        """CREATE TABLE subscriptions (
            endpoint TEXT PRIMARY KEY, profile TEXT NOT NULL, p256dh TEXT NOT NULL,
            auth TEXT NOT NULL, language TEXT NOT NULL, site TEXT NOT NULL,
            renewed REAL NOT NULL)""",
        "CREATE INDEX subscriptions_by_profile ON subscriptions (profile)",
        "CREATE TABLE server_secrets (name TEXT PRIMARY KEY, secret TEXT NOT NULL)",
    ),
    (
        """CREATE TABLE long_heads (
            match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE, rest TEXT NOT NULL)""",
    ),
    (
        # A key that has been withdrawn has no profile.
        "CREATE TABLE profile_keys (digest TEXT PRIMARY KEY, profile TEXT)",
        "CREATE INDEX keys_by_profile ON profile_keys (profile)",
    ),
)
