"""Loads a game's `FolderReader`."""

from pkgutil import resolve_name

from pi_app.content.folder_reader import FolderReader
from pi_app.content.gallery import Gallery
from pi_app.engine.checks import expect
from pi_app.engine.game import AnyGame


def folder_reader_of(game: AnyGame, gallery: Gallery) -> FolderReader:
    """The game's own reader, or else one that reads nothing. Raises whatever the game's raises."""
    kind = resolve_name(game.folder_reader) if game.folder_reader else FolderReader
    reader: FolderReader = kind(gallery.for_game(game.name))
    expect(reader, FolderReader, "a game's folder_reader")
    return reader
