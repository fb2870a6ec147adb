"""Lists the build's steps in order. No check needs a later step."""

from collections.abc import Iterator

from wiring.config import BOARD_COUNT, Config
from wiring.drivers.kinds import wiring_of
from wiring.guide.casework import Casework
from wiring.guide.circuits.switch import has_switch
from wiring.guide.commands import run_commands
from wiring.guide.harness import wiring_steps
from wiring.guide.stock_pictures import CONTROLS, HANDSET, PLUGS
from wiring.guide_data.facts import BuildStep

_WITH_NO_HOLDER = (
    "When a servo is at its first end, press its horn on in line with the diagonal, and fix the "
    "board to the horn."
)


def circuit_steps(config: Config) -> list[BuildStep]:
    """A step that adds no wire plugs something in."""
    return [
        step if step.subsystem or step.picture else step._replace(picture=PLUGS)
        for step in wiring_steps(config)
    ]


def finishing_steps(config: Config, casework: Casework) -> Iterator[BuildStep]:
    yield from _calibration(config, casework)
    yield BuildStep(
        "Test it all",
        "With no part named, the doctor takes you through every one.",
        "It finds no fault.",
        check_commands=run_commands(config, "doctor"),
        minutes=5,
    )


def _calibration(config: Config, casework: Casework) -> Iterator[BuildStep]:
    """The knob and any USB buttons were calibrated when they were connected."""
    if wiring_of(config).servos.is_fitted:
        boards = " ".join(f"board{number}" for number in range(1, BOARD_COUNT + 1))
        advice = casework.holder_advice or _WITH_NO_HOLDER
        power = "Switch on" if has_switch(config) else "Plug in"
        yield BuildStep(
            "Calibrate the boards",
            f"{power} the servos' supply, and run the commands below, which take the boards one "
            f"at a time. {advice} Turn the knob until the board lies on its diagonal, and click; "
            "then do the same with it flipped. A 270° servo first goes well past that diagonal: "
            "turn it back, to about 1330 µs above home.",
            "Each board rests on its diagonal, either way round, and no servo hums.",
            run_commands(config, f"calibrate {boards}"),
            picture=next((file.file for file in casework.files if file.is_picture), CONTROLS),
            minutes=15,
        )


def play_step(config: Config) -> BuildStep:
    buttons = wiring_of(config).knob.buttons(config)
    if config.pi == "none":
        text, commands = ["The command below opens the game's window."], run_commands(config, "run")
    else:
        powered = "switched on" if has_switch(config) else "plugged in"
        text = [f"Restart with the command below: from now on, Buzztower starts when {powered}."]
        commands = ["sudo reboot"]
    if buttons is None:
        choose, start, pause = "Turn the knob to a game", "Click the knob", "Hold the knob down"
        picture = CONTROLS
    else:
        choose = f"Choose a game with {buttons.back} and {buttons.on}"
        start, pause = f"Press {buttons.click}", f"Hold {buttons.click} down"
        picture = HANDSET if buttons.are_colours else ""
    text.append(f"{choose}. Each player presses a buzzer to join. {start} to start.")
    if config.sound.output != "none":
        text.append("The first game teaches itself aloud.")
    if config.screen.output != "none":
        text.append("The screen shows the cards and boards, so you need no boxed game.")
    if config.pi != "none":
        text.append(
            f"{pause} for the menu, and choose Power off before you cut the power: it first asks a "
            "grown-up for three numbers, which it spells out."
        )
    return BuildStep(
        "Play", " ".join(text), "It offers a choice of games.", commands, picture=picture
    )
