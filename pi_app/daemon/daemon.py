"""The running cabinet: joins the parts, the store and the flow of play on one loop."""

import itertools
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hardware.faults import Faults
from hardware.loop import Loop
from hardware.servos import Motion
from pi_app.cabinet.gestures import Gestures
from pi_app.cabinet.host import Host
from pi_app.cabinet.parts import Cabinet
from pi_app.cabinet.presenter import Presenter
from pi_app.content.gallery import Gallery
from pi_app.engine.chance import Chance
from pi_app.engine.discovery import installed_games
from pi_app.engine.game import AnyGame
from pi_app.shell.lobby.choose_game import ChooseGame
from pi_app.shell.pause import menu_for
from pi_app.store import Store
from pi_app.views.big_screen import BigScreen
from pi_app.views.sounds import Effect
from pi_app.views.view import View
from wiring.config import BOARD_COUNT, Config

if TYPE_CHECKING:
    from hardware.mock.cabinet import MockCabinet

SEED_SPAN = 1 << 32


class Daemon:
    """Games are kept in the folder `data`, or with None not at all.

    A `seed` is the first game's, and fixes those that follow. A calibration is saved in
    `config_path`, or with None lasts until the daemon ends.
    """

    def __init__(
        self,
        loop: Loop,
        config: Config,
        *,
        data: Path | None,
        mock: "MockCabinet | None" = None,
        screen: BigScreen | None = None,
        seed: int | None = None,
        games: Mapping[str, AnyGame] | None = None,
        config_path: Path | None = None,
    ) -> None:
        self.when_stored: Callable[[str], None] = lambda line: None  # each line of each record
        self.faults = Faults()
        self._loop = loop
        self._motion = Motion.RESTING
        gallery = open_gallery(config)
        with ExitStack() as parts:
            # The store comes first: it refuses a second daemon before any pin is touched.
            store = parts.enter_context(closing(Store(data and data.absolute(), loop, self.faults)))
            cabinet = parts.enter_context(closing(Cabinet(loop, config, self.faults, mock)))
            if screen is None and mock is None and config.screen.output != "none":
                from pi_app.display.big.process import ScreenProcess

                screen = parts.enter_context(closing(ScreenProcess(loop, config, self.faults)))
            self.host = Host(
                loop,
                cabinet,
                Presenter(loop, cabinet, store, gallery, screen),
                store=store,
                gallery=gallery,
                seeds=_seeds(seed),
                lobby=partial(ChooseGame, games=games or installed_games()),
                menu=menu_for,
                config_path=config_path and config_path.absolute(),
            )
            self._connect(screen)
            self._parts = parts.pop_all()

    @property
    def view(self) -> View:
        """What the OLED and the big screen show."""
        return self.host.presenter.view

    def run(self) -> None:
        """Run until the loop is stopped, then close."""
        with closing(self):
            self._loop.run()

    def close(self) -> None:
        """Release the servos, put the lamps out and finish storing."""
        self._parts.close()

    def _connect(self, screen: BigScreen | None) -> None:
        host = self.host
        gestures = Gestures(host)
        host.cabinet.controls.when_gesture = gestures.on_gesture
        if screen is not None:
            screen.when_pointed = gestures.on_point
        host.store.when_stored = self._on_stored
        host.open_lobby()
        self.faults.when_changed = self._on_faults_changed
        host.cabinet.boards.when_changed = lambda: self._loop.call_soon(self._on_boards_changed)
        stored_sides = (host.store.setting("sides") or "").ljust(BOARD_COUNT)[:BOARD_COUNT]
        host.cabinet.boards.restore([side == "1" for side in stored_sides])

    def _on_stored(self, line: str) -> None:
        self.host.presenter.on_stored()
        self.when_stored(line)

    def _on_faults_changed(self) -> None:
        self.host.presenter.on_faults_changed()
        self._loop.call_soon(self.host.refresh)

    def _on_boards_changed(self) -> None:
        host, boards = self.host, self.host.cabinet.boards
        host.store.remember("sides", "".join(str(int(side)) for side in boards.sides))
        if boards.motion is Motion.WARNING and self._motion is not Motion.WARNING:
            host.sound(Effect.WARNING)
        self._motion = boards.motion
        if boards.motion is Motion.RESTING:
            host.step.on_boards_rest()
        host.refresh()


def open_gallery(config: Config) -> Gallery:
    """The pictures, with a `Refusal` now for any slip in the family's folder or the kit's code."""
    gallery = Gallery(config.pictures.folder)
    if gallery.folder:
        from pi_app.games.pictureka.tiles.tasks import load_tasks

        load_tasks(gallery)
    if config.pictures.kit:
        from pi_app.games.pictureka.tiles.tile_set import tile_set

        tile_set(config.pictures.kit, gallery)
    return gallery


def _seeds(first: int | None) -> Iterator[int]:
    first = int.from_bytes(os.urandom(4)) if first is None else first
    yield first
    yield from (Chance(first, "game", number).below(SEED_SPAN) for number in itertools.count(2))
