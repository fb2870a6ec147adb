"""The base class for a game that reads more from the family's folder than pictures and clips."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pi_app.content.gallery import Gallery


class Listing(NamedTuple):
    """What a game adds to `buzztower pictures`. Each list of names has its heading."""

    packaged: Mapping[str, Sequence[str]] = {}  #: What the game brings with it, by heading.
    #: What the family's folder adds, by heading. It is shown when a folder is given.
    own: Mapping[str, Sequence[str]] = {}
    fields: Mapping[str, object] = {}  #: What the game adds to `--json`.
    phrases: Sequence[str] = ()  #: What the folder gives the game to say, and so may have clips.


class FolderReader:
    """Reads a game's own files in the family's folder, with `gallery.read_text`.

    A file that no game reads that way is named to the family as unused.
    Every method may raise `Refusal`, naming the file and line at fault.
    """

    def __init__(self, gallery: Gallery) -> None:
        self.gallery = gallery  #: The game's gallery, whose `files` are those to choose from.

    def check(self, kit_code: str) -> None:
        """Called as the daemon starts, if the config names a folder or a kit."""

    def picture_set(self) -> int:
        """A fingerprint of the folder for a new kit's code, from 1 to 640, or else 0."""
        return 0

    def listing(self) -> Listing:
        """What `buzztower pictures` prints for the game."""
        return Listing()
