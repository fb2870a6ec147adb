"""Each build's checks, run as its guide gives them, on a mock that has only the parts so far."""

from importlib.resources import files

import pytest

from hardware.inputs.events import Input
from pi_app.workshop.checks.noise import KNOB, noisy
from pi_app.workshop.checks.remedies import remedies
from tests.pi_app.workshop.maker import run
from tests.wiring.cabinets import cabinet
from wiring.builds import build_config
from wiring.config import Knob
from wiring.guide.harness import harness, wiring_steps
from wiring.guide.stages import doctor_parts

pytestmark = pytest.mark.guide

OLED, PCA9685 = 0x3C, 0x40


def seats(mock):
    return range(1, mock.config.buzzers.count + 1)


def unplug_chips(mock):
    mock.i2c.unplug(OLED)
    if mock.config.servos.driver == "pca9685":
        mock.i2c.unplug(PCA9685)


def cut_servos(mock):
    mock.i2c.servo_board.when_changed = lambda: None


# By subsystem: how the mock is without it, a mistake in it, and the words that name the wire.
ABSENT = {
    "buzzers": lambda mock: [mock.pins.cut(seat) for seat in seats(mock)],
    "lamps": lambda mock: [mock.pins.cut_lamp(seat) for seat in seats(mock)],
    "knob": lambda mock: [mock.pins.cut(contact) for contact in KNOB],
    "i2c": unplug_chips,
    "servos": cut_servos,
}
MISTAKES = {
    "buzzers": (lambda mock: mock.pins.cut(3), "Buzzer 3 is dead: GPIO16 (pin 36)"),
    "lamps": (lambda mock: mock.pins.swap_lamps(1, 2), "Lamp 1 is swapped: GPIO9 (pin 21)"),
    "knob": (lambda mock: mock.pins.cut(Input.KNOB_B), "Knob B is dead: GPIO8 (pin 24)"),
    "i2c": (lambda mock: mock.i2c.unplug(OLED), "GPIO2 (pin 3)"),
    "switch": (unplug_chips, "GPIO2 (pin 3)"),
    "servos": (cut_servos, "channel 0"),
}


def stages():
    for build in ("breadboard", "shoebox", "cabinet"):
        steps = [step for step in wiring_steps(build_config(build)) if step.subsystem]
        names = [step.subsystem.name for step in steps]
        for index, (name, step) in enumerate(zip(names, steps, strict=True)):
            if parts := doctor_parts(step):
                yield pytest.param(build, parts, name, names[index + 1 :], id=f"{build}-{name}")


def doctor(inject, build, parts, faults):
    inject(lambda mock: [fault(mock) for fault in faults])
    config = files("wiring.builds") / f"{build}.toml"
    result = run("doctor", *parts, "--mock", "--config", config)
    return result.exit_code, " ".join(result.output.split())


@pytest.mark.parametrize(("build", "parts", "name", "to_come"), list(stages()))
def test_a_stage_passes_when_right_and_names_the_wire_when_wrong(
    inject, build, parts, name, to_come
):
    absent = [ABSENT[each] for each in to_come if each in ABSENT]
    status, said = doctor(inject, build, parts, absent)
    assert status == 0, said
    assert said.split("Summary: ")[1].split()[1:] == ["OK."]
    mistake, words = MISTAKES[name]
    status, said = doctor(inject, build, parts, [mistake])  # on top of the earlier injection
    assert status == 1
    assert words in said.split("Summary: ")[1]


def test_a_backward_knob_passes_its_stage_once_calibrated_with_no_oled(inject, tmp_path):
    config = tmp_path / "cabinet.toml"
    config.write_text((files("wiring.builds") / "shoebox.toml").read_text())

    def backward(mock):
        unplug_chips(mock)
        mock.pins.knob = Knob(step="half", reversed=True)

    inject(backward)
    (step,) = (s for s in wiring_steps(build_config("shoebox")) if doctor_parts(s) == ["knob"])
    assert "calibrate knob" in step.commands[-1]
    statuses = [
        run(command, "knob", "--mock", "--config", config).exit_code
        for command in ("doctor", "calibrate", "doctor")
    ]
    assert statuses == [1, 0, 0]


def test_the_breadboards_remedies_name_no_part_that_it_lacks():
    config = build_config("breadboard")
    said = " ".join([*remedies(config, Input.BUZZER1), noisy(config, Input.BUZZER1, 3, "").detail])
    assert [word for word in ("COM", "resistor", "guard", "servo") if word in said] == []
    assert "quarter turn" in said


@pytest.mark.parametrize(
    "text",
    ["", "[buzzers]\nlamps = []", "[buzzers]\ninverted = true", "[buzzers]\ndriver = 'bridge'"],
)
def test_the_remedies_speak_of_a_guard_only_where_the_netlist_has_one(text):
    config = cabinet(text)
    links = [link for sheet in harness(config) for link in sheet.fitted]
    guards = [f"{link.start.name} {link.end.name}" for link in links if "2 guard" in link.purpose]
    advice = remedies(config, Input.BUZZER2)
    assert guards == ["Strip P2 Strip S2"] * ("strips P2 and S2" in advice.if_open)
    assert ("Never move a lead" in advice.if_swapped) == bool(guards)
