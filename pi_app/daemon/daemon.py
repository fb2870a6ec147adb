"""Builds the daemon: the parts, the store and the games, on one loop."""

import itertools
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from hardware.faults import Faults, brief
from hardware.loop import Loop
from hardware.servos import Motion
from pi_app.cabinet.game_faults import GameFaults
from pi_app.cabinet.gestures import Gestures
from pi_app.cabinet.host import CabinetHost
from pi_app.cabinet.parts import Cabinet
from pi_app.cabinet.presenter import Presenter
from pi_app.content.family_folder import FamilyFolder
from pi_app.content.gallery import Gallery
from pi_app.content.kit_code import read_code
from pi_app.daemon import service
from pi_app.daemon.events.publisher import Publisher
from pi_app.daemon.family import FolderWatch, check_family
from pi_app.engine.chance import Chance
from pi_app.engine.discovery import assets_of, check_game, installed_games, why_left_out
from pi_app.engine.game import AnyGame
from pi_app.shell.screens import screens_of
from pi_app.shell.sittings import Sittings
from pi_app.store import Store
from pi_app.store.fault_log import FaultLog
from pi_app.views.big_screen import BigScreen
from pi_app.views.sounds import Effect
from pi_app.views.view import View
from wiring.config import BOARD_COUNT, Config
from wiring.user_text import printable

if TYPE_CHECKING:
    from hardware.mock.cabinet import MockCabinet

SEED_SPAN = 1 << 32


class Daemon:
    """The whole cabinet, on one loop.

    Games are kept in the folder `data`, or with None not at all. A `seed` is the first game's,
    and fixes those that follow. A calibration is saved in `config_path`, or with None lasts until
    the daemon ends. With `is_strict`, a game's exception is raised rather than made a fault.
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
        family: FamilyFolder | None = None,  # the config's folder, if it has been read already
        is_strict: bool = False,
        is_socket_in_data: bool = True,
        teaches: bool = True,  # each game's lessons, the first time that it is played
        language: str | None = None,  # for this run; refused if it is not installed
    ) -> None:
        self.when_stored: Callable[[str], None] = lambda line: None  # each line of each record
        self.faults = Faults()
        self._loop = loop
        self._motion = Motion.RESTING
        data = data and data.absolute()
        games = self._checked(games, is_strict) if games else installed_games(self._leave_out)
        assets = assets_of(games)
        if config.pictures.kit:
            read_code(config.pictures.kit)  # a mistyped code is refused, as the config's fault
        family = family or FamilyFolder(config.pictures.folder, service.ask_for_time)
        gallery = Gallery(family, assets)
        if language:
            gallery.languages.require(language)
        game_faults = GameFaults(self.faults, games, is_strict=is_strict)
        check_family(gallery, config.pictures.kit, games, self.faults, game_faults)
        with ExitStack() as parts:
            # The store comes first: it refuses a second daemon before any pin is touched.
            store = parts.enter_context(closing(Store(data, loop, self.faults)))
            parts.enter_context(FaultLog(data, loop, self.faults))
            self._events = Publisher(data, loop, self.faults, is_inside=is_socket_in_data)
            parts.callback(self._events.close)  # after the lamps are out, before the lock goes
            cabinet = parts.enter_context(closing(Cabinet(loop, config, self.faults, mock)))
            if screen is None and mock is None and config.screen.output != "none":
                from pi_app.display.big.process import ScreenProcess

                screen = ScreenProcess(loop, config, self.faults, assets, family=family)
                parts.callback(screen.close)
            parts.callback(FolderWatch(loop, family, self.faults).close)
            self.screen = screen
            self.host = CabinetHost(
                loop,
                cabinet,
                Presenter(loop, cabinet, store, gallery, screen, game_faults, language),
                gallery=gallery,
                game_faults=game_faults,
                store=store,
                teaches=teaches,
                config_path=config_path and config_path.absolute(),
            )
            self.sittings = Sittings(self.host, store, games, _seeds(seed))
            self._connect()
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

    def _checked(self, games: Mapping[str, AnyGame], is_strict: bool) -> dict[str, AnyGame]:
        usable = {}
        for name, game in games.items():
            try:
                check_game(game, name)
            except TypeError as error:
                if is_strict:
                    raise
                self._leave_out(name, why_left_out(name, error))
            else:
                usable[game.name] = game
        return usable

    def _leave_out(self, name: str, why: str) -> None:
        # Translators: {game} is a game that is installed, but broken.
        warning = brief("Can't load {game}", game=printable(name))
        self.faults.report(f"game {name}", warning, why)

    def _connect(self) -> None:
        host, store = self.host, self.sittings.store
        gestures = Gestures(host)
        host.cabinet.controls.when_gesture = gestures.on_gesture
        if self.screen is not None:
            self.screen.when_pointed = gestures.on_point
            self.screen.when_failed = host.game_faults.undrawable
        store.when_stored = self._on_stored
        host.screens = screens_of(self.sittings, service.power_off)
        self.faults.when_changed = self._on_faults_changed
        self._events.start(self.sittings, gestures)
        host.cabinet.boards.when_changed = lambda: self._loop.call_soon(self._on_boards_changed)
        stored_sides = (store.setting("sides") or "").ljust(BOARD_COUNT)[:BOARD_COUNT]
        host.cabinet.boards.restore([side == "1" for side in stored_sides])
        host.open_lobby()  # last, since painting it would slow whatever came after

    def _on_stored(self, line: str) -> None:
        self.host.presenter.on_stored()
        self.when_stored(line)

    def _on_faults_changed(self) -> None:
        self.host.presenter.on_faults_changed()
        self._events.on_faults_changed()
        self._loop.call_soon(self.host.run)

    def _on_boards_changed(self) -> None:
        host, boards = self.host, self.host.cabinet.boards
        self.sittings.store.remember("sides", "".join(str(int(side)) for side in boards.sides))
        if boards.motion is Motion.WARNING and self._motion is not Motion.WARNING:
            host.sound(Effect.WARNING)
        self._motion = boards.motion
        if boards.motion is Motion.RESTING:
            host.run(lambda: host.step.on_boards_rest())
        else:
            host.run()


def _seeds(first: int | None) -> Iterator[int]:
    first = int.from_bytes(os.urandom(4)) if first is None else first
    yield first
    yield from (Chance(first, "game", number).below(SEED_SPAN) for number in itertools.count(2))
