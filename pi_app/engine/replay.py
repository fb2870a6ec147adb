"""Referees a record, line by line."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from pi_app.content.gallery import Gallery
from pi_app.engine.game import AnyGame
from pi_app.engine.record import Record, Retract, Undo
from pi_app.engine.record_lines import BadLine, choose, fields_of, to_struct
from pi_app.engine.referee import FORMAT, IllegalMove, Move
from wiring.errors import Refusal
from wiring.user_text import printable, read_text

MAX_RECORD_BYTES = 16 * 1024 * 1024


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
    """The game after these lines, or a `Refusal` that names the source and the line.

    Without `needs_dealer`, a dealt game whose pictures are not to hand is judged as a box game.
    """
    replay: Replay | None = None
    move_types: dict[str, type[Move]] = {}
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            fields = fields_of(line)
            if replay is None:
                replay = _begin(fields, games, gallery, needs_dealer=needs_dealer)
                known: tuple[type[Move], ...] = (*replay.game.moves, Undo, Retract)
                move_types = {str(kind.__struct_config__.tag): kind for kind in known}
            else:
                replay.record.play(_move(fields, move_types))
        except (BadLine, Refusal) as error:
            raise Refusal(f"{source}: line {number}: {error}") from None
        except IllegalMove as error:
            reason = printable(str(error))
            raise Refusal(
                f"{source}: line {number}: illegal move: {reason}. Correct or remove the line."
            ) from None
    if replay is None:
        raise Refusal(f"{source}: line 1: the record is empty. It must begin with a header.")
    return replay


def _begin(
    header: dict[str, Any], games: Mapping[str, AnyGame], gallery: Gallery, *, needs_dealer: bool
) -> Replay:
    if "move" in header:
        raise BadLine('the header is missing. Begin with a line like {"format": 1, "game": ...}.')
    version = header.get("format", FORMAT)
    if type(version) is int and version > FORMAT:
        raise BadLine(f"format {version} is newer than this Buzztower's {FORMAT}. Upgrade it.")
    game = games[choose(header, "game", games)]
    setup = to_struct({**header, "game": game.name}, game.setup_type)
    if setup.format != FORMAT:
        raise BadLine(f'there is no format {setup.format}. Write "format": {FORMAT}.')
    try:
        referee = game.referee(setup, gallery)
    except Refusal:
        if needs_dealer:
            raise
        referee = game.referee(replace(setup, seed=None), gallery)
    return Replay(game, setup, Record(referee))


def _move(fields: dict[str, Any], move_types: Mapping[str, type[Move]]) -> Move:
    if "move" not in fields and "game" in fields:
        raise BadLine("this is a second header. Keep one game to a file.")
    name = choose(fields, "move", move_types)
    return to_struct({**fields, "move": name}, move_types[name])
