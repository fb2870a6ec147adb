"""A whole cabinet for a test to play on, in simulated time."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from hardware.inputs.events import Input
from hardware.mock.cabinet import MockCabinet
from hardware.mock.clock import SimulatedLoop
from hardware.mock.mixer import MockMixer
from pi_app.bots.autoplay import Autoplay
from pi_app.bots.fingers import Actions, Fingers
from pi_app.bots.lobby import Plan, set_up
from pi_app.daemon.daemon import Daemon
from pi_app.display.big.mock import MockScreen
from pi_app.engine.game import AnyGame
from pi_app.engine.standing import Standing
from pi_app.views.pointer import Target
from pi_app.views.view import View
from wiring.config import Config

if TYPE_CHECKING:
    from PIL.Image import Image

    from hardware.mock.usb import MockUsb

__all__ = ["Table"]

PATIENCE_SECONDS = 600  # simulated, for any one method but `finish_game`, whose bots have their own


class Table:
    """The real daemon and drivers, on mock pins and buses. Time passes only when asked to.

    `press` is raw, and takes no time. `tap`, `hold`, `turn`, `click`, `choose`, `pause` and
    `point` are a calm player's: each waits until the screen will take it, then lets it finish.
    Faults are injected through `pins`, `i2c` and `usb`.

    A gesture or `start` that is still waiting after ten simulated minutes raises `TimeoutError`.

    :param config: The cabinet, from `load_config`. None is the default one.
    :param data: A folder to store games in.
    :param seed: Fixes the dice, the cards and the bots.
    :param big_screen: Adds a `screen`, for `point`, `screenshot` and dealt games.
    :param games: The games on offer, such as `{"quiz": QUIZ}`, in place of the installed ones.
        They need no entry point.
    :param strict: A game's exception is raised in the test. With False it stops only that game,
        as on a cabinet, and is listed in `faults`.
    :param teach: With True, a first game gives its spoken lessons, as on a cabinet.
    :param hidapi: With True, Buzz! sets are read as on macOS and Windows.
    """

    def __init__(
        self,
        config: Config | None = None,
        *,
        data: Path | None = None,
        seed: int = 1,
        big_screen: bool = False,
        games: Mapping[str, AnyGame] | None = None,
        strict: bool = True,
        teach: bool = False,
        hidapi: bool = False,
    ) -> None:
        config = config or Config()
        self.loop = SimulatedLoop(strict=strict)  #: The `SimulatedLoop`.
        self.mixer = MockMixer(self.loop)  #: The `MockMixer`, which lists what it has played.
        self.cabinet = MockCabinet(self.loop, config, seed=seed, mixer=self.mixer)
        self.pins = self.cabinet.pins  #: The `MockPins`: buzzers, knob and lamps, with their wires.
        self.i2c = self.cabinet.i2c  #: The `MockI2c`, with the OLED and the servo board.
        if hidapi:
            self.usb.use_hidapi()
        #: The `MockScreen`, or None without `big_screen`.
        self.screen = MockScreen() if big_screen else None
        self.daemon = Daemon(
            self.loop,
            config,
            data=data,
            mock=self.cabinet,
            screen=self.screen,
            seed=seed,
            games=games,
            is_strict=strict,
            is_socket_in_data=False,  # so that a test can copy the folder, as for a power cut
            teaches=teach,
        )
        self.record: list[str] = []  #: The latest game's lines, as JSON.
        self.daemon.when_stored = self._note_line
        self.daemon.sittings.when_gone_back = self._note_return
        self._seed = seed
        self._fingers = Fingers(self.pins, self.daemon)
        self.wait(0.1)

    @property
    def view(self) -> View:
        """What the OLED shows, as data, in the cabinet's language."""
        return self.daemon.view

    @property
    def oled(self) -> "Image":
        """What the OLED shows, decoded from the bytes that it was sent."""
        return self.i2c.panel.image()

    @property
    def usb(self) -> "MockUsb":
        """The USB ports, with the devices that the config needs plugged in."""
        return self.cabinet.usb

    @property
    def lit_lamps(self) -> set[int]:
        """The buzzers whose lamps are lit."""
        return self.pins.lit_lamps

    @property
    def board_angles(self) -> tuple[int, ...]:
        """0 for a board at home and 180 for one that is flipped, to the nearest degree."""
        return tuple(map(round, self.cabinet.board_angles))

    @property
    def faults(self) -> list[str]:
        """What the cabinet says is wrong, a sentence or two for each fault."""
        return [fault.detail for fault in self.daemon.faults.open.values()]

    @property
    def standing(self) -> Standing:
        """The scores and winners. Raises `AssertionError` if no game is being played."""
        sitting = self.daemon.host.sitting
        assert sitting is not None, "no game is being played"
        return sitting.record.standing

    def screenshot(self, size: tuple[int, int] = (1280, 720)) -> "Image":
        """Draw what a big screen of this many pixels shows as the view appears.

        This runs the game's painter, and raises `AssertionError` if that fails. The table must
        have been made with `big_screen`.
        """
        from pi_app.display.big.snapshot import snapshot

        view = self.screen.view if self.screen else None
        assert view is not None, "make the table with big_screen=True"
        return snapshot(view, self.daemon.host.gallery, size)

    def wait(self, seconds: float) -> None:
        """Let simulated time pass. Nothing happens without it."""
        self.loop.advance(seconds)

    def press(
        self, input: Input | int, *, hold_ms: float = 60, bounce_ms: float = 0, after_ms: float = 0
    ) -> None:
        """Press a switch, as `MockPins.press` does. It takes no time, so presses can overlap."""
        self.pins.press(input, hold_ms=hold_ms, bounce_ms=bounce_ms, after_ms=after_ms)

    def tap(self, buzzer: int) -> None:
        """Press a buzzer briefly."""
        self._perform(self._fingers.tap(buzzer))

    def hold(self, buzzer: int) -> None:
        """Press a buzzer for long enough to be a hold."""
        self._perform(self._fingers.hold(buzzer))

    def turn(self, clicks: int) -> None:
        """Turn the knob: clockwise for a positive number of clicks."""
        self._perform(self._fingers.turn(clicks))

    def click(self) -> None:
        """Push the knob briefly."""
        self._perform(self._fingers.click())

    def choose(self, label: str) -> None:
        """Turn the knob to the choice with this English label, in any language, and click.

        It passes the grown-ups' check, which the other gestures don't. Raises `LookupError` if
        there is no such choice.
        """
        self._perform(self._fingers.choose(label))

    def pause(self) -> None:
        """Hold the knob, which opens the pause menu."""
        self._perform(self._fingers.hold_knob())

    def point(self, target: Target) -> None:
        """Touch the big screen. The table must have been made with `big_screen`."""
        assert self.screen is not None, "make the table with big_screen=True"
        self._perform(self._fingers.point(target))

    def start(
        self, game: str, *, players: int = 2, options: Mapping[str, str] | None = None
    ) -> None:
        """Go through the lobby. The game and its options are named as the OLED does in English.

        `options` maps an option's label to its value's, such as `{"Length": "Short"}`. Raises
        `LookupError` for a name that is not on offer.
        """
        game_faults = self.daemon.host.game_faults
        stops = game_faults.stop_count
        for seconds in self._in_time(set_up(self._fingers, Plan(game, players, options or {}))):
            self.wait(seconds)
            if game_faults.stop_count > stops:
                return

    def reach_blue_card(self, *, players: int = 2) -> None:
        """Start a blue-only game of Pictureka!, and stop as the buzzers are armed."""
        self.start("Pictureka!", players=players, options={"Colours": "Blue only"})
        # By name, so that this module works where that game is not installed.
        reach_race = resolve_name("pi_app.games.pictureka.bot:reach_race")
        self._perform(reach_race(self._fingers, self.daemon.host))

    def finish_game(self) -> None:
        """Let the game's bot, or else random legal moves, play on until the game is over."""
        for seconds in Autoplay(self.pins, self.daemon, self._seed).play():
            self.wait(seconds)

    def close(self) -> None:
        """Stop the daemon, and close its store. The fixtures do this themselves."""
        self.daemon.close()

    def _perform(self, actions: Actions) -> None:
        for seconds in self._in_time(actions):
            self.wait(seconds)

    def _in_time(self, actions: Actions) -> Actions:
        waited = 0.0
        for seconds in actions:
            waited += seconds
            if waited > PATIENCE_SECONDS:
                raise TimeoutError(f"The table is stuck at {self.view.line!r}.")
            yield seconds

    def _note_line(self, line: str) -> None:
        self.record = [*self.record, line] if line.startswith('{"move"') else [line]

    def _note_return(self, lines: Sequence[str]) -> None:
        self.record = list(lines)
