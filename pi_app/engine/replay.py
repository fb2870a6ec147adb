"""Referees a record, line by line."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from pi_app.content.gallery import Gallery
from pi_app.engine.checks import expect
from pi_app.engine.errors import GAME_ERRORS, describe_error
from pi_app.engine.game import AnyGame
from pi_app.engine.record import Record, Retract, Undo
from pi_app.engine.record_lines import BadLine, choose, fields_of, to_struct
from pi_app.engine.referee import FORMAT, IllegalMove, Move, Referee
from wiring.errors import Failure, Refusal
from wiring.user_text import printable, read_text

MAX_RECORD_BYTES = 16 * 1024 * 1024

_NO_HEADER = 'the header is missing. Begin with a line like {"format": 1, "game": ...}.'


class Replay(NamedTuple):
    game: AnyGame
    setup: Any
    record: Record[Any]


def replay_file(path: Path, games: Mapping[str, AnyGame], gallery: Gallery) -> Replay:
    lines = read_text(path, max_bytes=MAX_RECORD_BYTES).split("\n")
    return replay_lines(lines, str(path), games, gallery, needs_dealer=False)


def replay_lines(
    lines: Iterable[str],
    source: str,
    games: Mapping[str, AnyGame],
    gallery: Gallery,
    *,
    needs_dealer: bool = True,
) -> Replay:
    """The game after these lines.

    Raises `Refusal` for a line that is wrong, and `Failure` if the game's own code fails. Both
    name the source and the line. Without `needs_dealer`, a dealt game whose pictures are not to
    hand is judged as a box game.
    """
    reader = _Reader(games, gallery, needs_dealer=needs_dealer)
    try:
        return reader.read(lines)
    except (BadLine, Refusal) as error:
        raise Refusal(f"{source}: line {reader.number}: {error}") from None
    except IllegalMove as error:
        raise Refusal(
            f"{source}: line {reader.number}: illegal move: {printable(str(error))}. "
            "Correct or remove the line."
        ) from None
    except GAME_ERRORS as error:
        if reader.game is None:
            raise
        raise Failure(
            f"{source}: line {reader.number}: the game {reader.game.name} failed: "
            f"{describe_error(error)}. Try another version of that game."
        ) from error


class _Reader:
    """Knows which line it has reached, and of which game, for the message of any error."""

    def __init__(
        self, games: Mapping[str, AnyGame], gallery: Gallery, *, needs_dealer: bool
    ) -> None:
        self.number = 1
        self.game: AnyGame | None = None
        self._games = games
        self._gallery = gallery
        self._needs_dealer = needs_dealer

    def read(self, lines: Iterable[str]) -> Replay:
        numbered = ((number, line) for number, line in enumerate(lines, start=1) if line.strip())
        self.number, header = next(numbered, (1, ""))
        if not header:
            raise BadLine("the record is empty. It must begin with a header.")
        replay = self._begin(fields_of(header))
        known: tuple[type[Move], ...] = (*replay.game.moves, Undo, Retract)
        move_types = {str(kind.__struct_config__.tag): kind for kind in known}
        for number, line in numbered:
            self.number = number
            replay.record.play(_move(fields_of(line), move_types))
        _ = replay.record.standing  # checked here, where the error can name the record
        return replay

    def _begin(self, header: dict[str, Any]) -> Replay:
        if "move" in header:
            raise BadLine(_NO_HEADER)
        version = header.get("format", FORMAT)
        if type(version) is int and version > FORMAT:
            raise BadLine(f"format {version} is newer than this Buzztower's {FORMAT}. Upgrade it.")
        self.game = game = self._games[choose(header, "game", self._games)]
        setup = to_struct({**header, "game": game.name}, game.setup_type)
        if setup.format != FORMAT:
            raise BadLine(f'there is no format {setup.format}. Write "format": {FORMAT}.')
        try:
            record = new_record(game, setup, self._gallery)
        except Refusal:
            if self._needs_dealer:
                raise
            record = new_record(game, replace(setup, seed=None), self._gallery)
        return Replay(game, setup, record)


def new_record(game: AnyGame, setup: Any, gallery: Gallery) -> Record[Any]:
    """The record of a game before its first move."""
    referee = game.referee(setup, gallery.for_game(game.name))
    expect(referee, Referee, "what a game's referee() returns")
    return Record(referee)


def _move(fields: dict[str, Any], move_types: Mapping[str, type[Move]]) -> Move:
    if "move" not in fields and "game" in fields:
        raise BadLine("this is a second header. Keep one game to a file.")
    name = choose(fields, "move", move_types)
    return to_struct({**fields, "move": name}, move_types[name])
