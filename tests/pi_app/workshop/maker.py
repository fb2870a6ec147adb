"""A maker who works a mock cabinet from its own menu, or runs a command."""

from click.testing import CliRunner

from hardware.inputs.events import Input
from pi_app.commands import main
from pi_app.workshop.findings import Verdict
from pi_app.workshop.prompts import ENTER, Cue
from pi_app.workshop.runner import Runner
from pi_app.workshop.stand_in import StandIn

_LABELS = {
    "y": ["Yes"],
    "n": ["No", "None"],
    "m": ["Several"],
    "d": ["All dark"],
    "u": ["Upside down"],
}


class Maker:
    def __init__(self, table):
        self.table = table
        self.host = table.daemon.host
        self.stand_in = StandIn(table.loop, table.cabinet, self._answer, table.screen)
        self.runner = None

    def start(self, entry, label):
        self.table.pause()
        self.table.choose(entry)
        self.table.choose(label)
        self.runner = self.host.step
        assert isinstance(self.runner, Runner)
        return self

    def help(self, *, but=()):
        def on_prompt(prompt):
            if prompt.cue not in but:
                self.stand_in.on_prompt(prompt)

        self.runner.when_prompted = on_prompt
        return self

    def until(self, is_there):
        for _ in range(6000):
            if is_there():
                return self
            self.table.wait(0.1)
        raise AssertionError(f"Stuck at {self.table.view}.")

    def reach(self, cue: Cue | Input):
        self.until(lambda: self.runner.prompt.cue is cue)
        self.table.wait(0.35)
        return self

    def finish(self):
        self.until(lambda: self.host.step is not self.runner)
        return self.runner.findings

    def test(self, label, spoil=lambda pins: None):
        """The fault comes once the menu has been worked, as it may spoil the knob."""
        self.start("Test parts", label)
        spoil(self.table.pins)
        return self.help().finish()

    def _answer(self, key):
        view = self.table.view
        if key != ENTER:
            wanted = _LABELS.get(key) or [f"Lamp {key}", f"Board {key}"]
            index = next(i for i, choice in enumerate(view.choices) if choice.label in wanted)
            self.table.pins.turn(index - view.chosen)
        self.table.press(Input.KNOB_PUSH, after_ms=80)


def troubles(findings):
    """Each finding that is not OK: its detail, by its brief."""
    return {f.brief: f.detail for f in findings if f.verdict is not Verdict.OK}


def widths_us(table):
    return [table.i2c.servo_board.width_us(channel) for channel in range(4)]


def record_pulses(table):
    """A list that gains the width of each pulse that is sent from now on."""
    sent = []
    table.cabinet.when_changed = lambda: sent.extend(filter(None, widths_us(table)))
    return sent


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
