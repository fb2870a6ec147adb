"""Reports what is wrong with the family's folder, at the start and in play."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from hardware.faults import Faults, brief
from hardware.loop import Loop, Timer
from pi_app.cabinet.game_faults import GameFaults
from pi_app.content.family_folder import FamilyFolder, stamp_of
from pi_app.content.gallery import Gallery
from pi_app.engine.errors import GAME_ERRORS, describe_error
from pi_app.engine.folder_readers import folder_reader_of, listing_of, unused_by
from pi_app.engine.game import AnyGame
from wiring.user_text import printable

log = logging.getLogger(__name__)

LOOK_SECONDS = 10
_WATCHED = "pictures folder"


def check_family(
    gallery: Gallery, kit: str, games: Mapping[str, AnyGame], faults: Faults, of_games: GameFaults
) -> None:
    """A bad folder is a fault. What only one game can't use is a fault of that game."""
    if gallery.problems:
        detail = f"New games are dealt without the family's pictures. {' '.join(gallery.problems)}"
        faults.report("family's pictures", brief("Check your pictures"), f"{detail} Then restart.")
    for game in games.values() if gallery.folder or kit else ():
        try:
            folder_reader_of(game, gallery).check(kit)
        except GAME_ERRORS as error:
            detail = f"can't use the family's folder or kit: {describe_error(error)}."
            of_games.report(game.name, "folder", detail)
    if gallery.folder:
        _log_unused(gallery, games)


def _log_unused(gallery: Gallery, games: Mapping[str, AnyGame]) -> None:
    listings = []
    for game in games.values():
        with suppress(*GAME_ERRORS):  # `check` has said what the game can't use
            listings.append(listing_of(game, gallery))
    for name, reason in unused_by(games.values(), listings, gallery).items():
        log.warning("In %s, %s is not used: %s", printable(str(gallery.folder)), name, reason)


class FolderWatch:
    """A fault stands while the folder differs from what was loaded."""

    def __init__(self, loop: Loop, family: FamilyFolder, faults: Faults) -> None:
        self._loop = loop
        self._loaded = family.stamp
        self._faults = faults
        self._next_look = Timer()
        # On a worker, since a failing USB stick or share can take minutes to answer.
        self._worker = loop.worker("pictures") if family.path else None
        if family.path:
            self._look_later(family.path)

    def close(self) -> None:
        self._next_look.cancel()
        worker, self._worker = self._worker, None
        if worker:
            worker.close()

    def _look_later(self, folder: Path) -> None:
        if self._worker:
            look = partial(self._worker.submit, partial(self._look, folder))
            self._next_look = self._loop.call_later(LOOK_SECONDS, look)

    def _look(self, folder: Path) -> None:
        self._loop.call_soon(partial(self._compare, folder, stamp_of(folder)))

    def _compare(self, folder: Path, stamp: object) -> None:
        if stamp == self._loaded:
            self._faults.clear(_WATCHED)
        elif stamp is None:
            remedy = "Put it back before the next start"
            self._report(brief("Pictures folder gone"), f"{folder} can't be read", remedy)
        else:
            remedy = "Restart to use it as it is now"
            self._report(brief("Pictures changed"), f"{folder} has changed", remedy)
        self._look_later(folder)

    def _report(self, warning: str, cause: str, remedy: str) -> None:
        detail = f"{cause}. Play goes on with what was loaded. {remedy}."
        self._faults.report(_WATCHED, warning, printable(detail))
