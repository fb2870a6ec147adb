"""The database's schema, with every query on it."""

import sqlite3
from collections.abc import Mapping, Sequence

import msgspec

from pi_app.engine.standing import Standing

APPLICATION_ID = int.from_bytes(b"Buzz")
VERSION = 1

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE games (
    id INTEGER PRIMARY KEY,      -- the order of play: a Pi's wall clock can be days out
    started_at INTEGER NOT NULL, -- Unix time, for show
    standing TEXT NOT NULL,      -- JSON, as of the last line
    seconds_left REAL,           -- of a countdown that was running
    abandoned INTEGER NOT NULL
);
CREATE TABLE lines (
    game_id INTEGER NOT NULL REFERENCES games,
    number INTEGER NOT NULL,     -- 0 is the header
    text TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
"""

_SELECT_GAMES = """
SELECT id, started_at, standing, seconds_left, abandoned,
    (SELECT text FROM lines WHERE game_id = id AND number = 0),
    (SELECT max(number) + 1 FROM lines WHERE game_id = id)
FROM games
"""
_GameRow = tuple[int, int, str, float | None, int, str, int]


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    """All that is kept of a game, but its moves."""

    header: str
    line_count: int
    started_at: int
    standing: Standing
    seconds_left: float | None = None
    abandoned: bool = False

    @property
    def is_unfinished(self) -> bool:
        return not (self.standing.over or self.abandoned)


def read_games(connection: sqlite3.Connection) -> dict[int, Summary]:
    """Every game by its id, oldest first."""
    return dict(map(_parse_game, connection.execute(f"{_SELECT_GAMES} ORDER BY id")))


def read_latest_game(connection: sqlite3.Connection) -> tuple[int, Summary] | None:
    row = connection.execute(f"{_SELECT_GAMES} ORDER BY id DESC LIMIT 1").fetchone()
    return None if row is None else _parse_game(row)


def read_lines(connection: sqlite3.Connection, game_id: int) -> list[str]:
    rows = connection.execute("SELECT text FROM lines WHERE game_id = ? ORDER BY number", [game_id])
    return msgspec.convert([text for (text,) in rows], list[str])


def read_settings(connection: sqlite3.Connection) -> dict[str, str]:
    rows = connection.execute("SELECT key, value FROM settings")
    return msgspec.convert(dict(rows), dict[str, str])


def write_game(connection: sqlite3.Connection, game_id: int | None, game: Summary) -> int:
    """Add the game, or bring it up to date. Gives its id."""
    standing = msgspec.json.encode(game.standing).decode()
    cursor = connection.execute(
        "REPLACE INTO games VALUES (?, ?, ?, ?, ?)",
        [game_id, game.started_at, standing, game.seconds_left, game.abandoned],
    )
    assert cursor.lastrowid is not None
    return cursor.lastrowid


def write_lines(
    connection: sqlite3.Connection, game_id: int, first: int, lines: Sequence[str]
) -> None:
    # REPLACE, because a commit that reported failure may have reached the disk all the same.
    rows = ((game_id, number, text) for number, text in enumerate(lines, first))
    connection.executemany("REPLACE INTO lines VALUES (?, ?, ?)", rows)


def write_settings(connection: sqlite3.Connection, settings: Mapping[str, str]) -> None:
    connection.executemany("REPLACE INTO settings VALUES (?, ?)", settings.items())


def _parse_game(row: object) -> tuple[int, Summary]:
    game_id, started_at, standing, left, abandoned, header, count = msgspec.convert(row, _GameRow)
    return game_id, Summary(
        header=header,
        line_count=count,
        started_at=started_at,
        standing=msgspec.json.decode(standing, type=Standing),
        seconds_left=left,
        abandoned=bool(abandoned),
    )


def game_named_in(header: str) -> str:
    """The game's name, or nothing if the header can't be read."""
    try:
        return msgspec.json.decode(header, type=_Named).game
    except msgspec.MsgspecError:
        return ""


class _Named(msgspec.Struct):
    game: str
