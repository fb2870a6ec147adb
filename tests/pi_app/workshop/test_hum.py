import pytest

from hardware.inputs.events import Input
from tests.pi_app.workshop.maker import troubles
from tests.pi_app.workshop.test_switches import run_with


@pytest.mark.parametrize(
    ("part", "input", "hz", "duty", "brief"),
    [
        ("Buzzers", 3, 50, 0.15, "Buzzer 3 is noisy"),
        ("Knob", Input.KNOB_PUSH, 120, 0.9, "Knob switch is noisy"),
        ("Knob", Input.KNOB_A, 60, 0.5, "Knob A is noisy"),
    ],
)
def test_the_doctor_names_hum(maker, part, input, hz, duty, brief):
    found = troubles(run_with(maker, part, lambda pins: pins.hum(input, hz=hz, duty=duty)))
    assert list(found) == [brief]
    assert "picks up mains hum" in found[brief]
