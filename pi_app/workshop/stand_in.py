"""Plays the maker's part on a mock cabinet: presses, turns and answers."""

from collections.abc import Callable, Generator, Set
from typing import TYPE_CHECKING

from hardware.gpio.chip import Chip
from hardware.inputs.events import BUZZERS, Button, Input, KnobButton
from hardware.loop import Loop, Timer
from hardware.mock.cabinet import MockCabinet
from hardware.mock.mixer import MockMixer
from pi_app.display.big.mock import MockScreen
from pi_app.views.screen_card import CORNERS, OnScreenCard, ScreenCard
from pi_app.views.sounds import Effect
from pi_app.workshop.checks import lamps, oled, screen, servos
from pi_app.workshop.computer import Computer
from pi_app.workshop.prompts import ENTER, NO, YES, Cue, Prompt

if TYPE_CHECKING:
    from PIL.Image import Image

_REACTION_SECONDS = 0.4
_GLANCE_SECONDS = 0.1
_GLANCES = 8
_LONGEST_SWING_SECONDS = 2

_Task = Generator[float, None, str | None]  # yields seconds to wait, and gives a key


class MockComputer(Computer):
    """A healthy Pi 4."""

    def __init__(self, mock: MockCabinet) -> None:
        super().__init__()
        self._mock = mock

    def is_service_running(self) -> bool:
        return False

    def has_gpio(self) -> bool:
        return True

    def gpio_chip(self) -> Chip:
        return Chip(0, "mock")

    def boot_file(self) -> None:
        return None

    def i2c_hz(self) -> int:
        return self._mock.i2c.clock_hz

    def is_undervolted(self) -> bool:
        return False

    def was_undervolted(self) -> bool:
        return False


class StandIn:
    """Does as each prompt asks, and gives `answer` the key for what the mock really shows."""

    def __init__(
        self,
        loop: Loop,
        mock: MockCabinet,
        answer: Callable[[str], None],
        screen: MockScreen | None = None,
    ) -> None:
        self._screen = screen
        self._loop = loop
        self._mock = mock
        self._answer = answer
        self._words = ""
        self._timer = Timer()

    def on_prompt(self, prompt: Prompt) -> None:
        if prompt.words != self._words:
            self._words = prompt.words
            self._timer.cancel()
            self._carry_on(self._respond(prompt.cue))

    def press(self, input: Input) -> None:
        self._mock.pins.press(input, hold_ms=120, bounce_ms=2)

    def turn(self) -> None:
        self._mock.pins.turn(1, edge_ms=10)

    def lit_lamps(self) -> Set[int]:
        return self._mock.pins.lit_lamps

    def board_angles(self) -> tuple[float, ...]:
        return self._mock.board_angles

    def hears_chime(self) -> bool:
        mixer = self._mock.mixer
        return isinstance(mixer, MockMixer) and Effect.CHIME.path in mixer.played and mixer.gain > 0

    def _carry_on(self, task: _Task) -> None:
        try:
            self._timer = self._loop.call_later(next(task), lambda: self._carry_on(task))
        except StopIteration as end:
            if end.value:
                self._answer(end.value)

    def _respond(self, cue: Cue | Button | None) -> _Task:
        yield _REACTION_SECONDS
        if cue in BUZZERS[self._mock.config.buzzers.count :]:
            return ENTER
        if isinstance(cue, KnobButton):
            return (yield from self._tap(cue))
        if isinstance(cue, Input):
            self.press(cue)
        elif cue is Cue.TURN:
            self.turn()
        elif cue is Cue.CORNER:
            self._touch_mark()
        elif cue is Cue.RACE:
            self.press(Input.BUZZER2)
            yield 0.003
            self.press(Input.BUZZER1)
            yield 1
            return ENTER
        elif cue is Cue.JUMPER:
            self._loop_back(frames=200)
            return YES
        elif cue is not None:
            return (yield from self._look(cue))
        return None

    def _tap(self, wanted: KnobButton) -> _Task:
        if (button := self._mock.usb.knob.get(wanted.name.lower())) is None:
            return ENTER
        for is_down in (True, False):
            button.ground(is_down, self._loop.now_us())
            yield _GLANCE_SECONDS
        return None

    def _look(self, cue: Cue) -> _Task:
        lit, angles = [], []
        for _ in range(_GLANCES):
            lit.append(set(self.lit_lamps()))
            angles.append(self.board_angles())
            yield _GLANCE_SECONDS
        match cue:
            case Cue.LIT_LAMP:
                return _lamp_key(lit[-1])
            case Cue.BLINKING_LAMP:
                return _lamp_key(set.union(*lit) - set.intersection(*lit))
            case Cue.FRAME:
                return _frame_key(self._mock.i2c.panel.image())
            case Cue.TEST_CARD:
                return screen.WHOLE if self._card() else screen.DARK
            case Cue.SOUND:
                return YES if self.hears_chime() else NO
            case Cue.MOVING_BOARD:
                paths = enumerate(zip(*angles, strict=True), start=1)
                return next((str(n) for n, path in paths if len(set(path)) > 1), servos.NONE)
            case Cue.SERVO_END:
                yield _LONGEST_SWING_SECONDS
        return ENTER

    def _card(self) -> ScreenCard | None:
        stage = self._screen.view.stage if self._screen and self._screen.view else None
        return stage if isinstance(stage, ScreenCard) else None

    def _touch_mark(self) -> None:
        if self._screen and (card := self._card()):
            self._screen.when_pointed(OnScreenCard(*CORNERS[card.corner]))

    def _loop_back(self, frames: int) -> None:
        """Copy the servo board's first channel to buzzer 1's pin, as the wire would."""
        board = self._mock.i2c.servo_board
        if self._mock.config.buzzers.inverted:  # opening the switch is as good as unplugging it
            self._mock.pins.press(1, hold_ms=frames * board.period_us / 1000)
        for frame in range(frames):
            self._mock.pins.spike(1, width_us=1000, after_ms=frame * board.period_us / 1000)


def _lamp_key(lit: Set[int]) -> str:
    if len(lit) > 1:
        return lamps.SEVERAL
    return str(*lit) if lit else lamps.NONE


def _frame_key(image: "Image") -> str:
    if image.getbbox() is None:
        return oled.DARK
    sides = (image.crop((x, 0, x + 1, image.height)) for x in (0, image.width - 1))
    if not all(side.getextrema()[0] for side in sides):
        return oled.SHIFTED
    return oled.WHOLE if image.getpixel((2, 2)) else oled.UPSIDE_DOWN
