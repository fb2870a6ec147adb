import pytest

from hardware.inputs.events import Input
from pi_app.workshop.bench import Bench
from pi_app.workshop.findings import Verdict, cut_off
from pi_app.workshop.prompts import Cue
from tests.pi_app.workshop.maker import Maker, troubles
from wiring.config import Config, Knob


@pytest.mark.parametrize(
    ("inject", "brief", "words"),
    [
        (lambda pins: pins.cut(4), "Buzzer 4 is dead", "GPIO17 (pin 11) never closed"),
        (lambda pins: pins.stick(2), "Buzzer 2 is stuck", "GPIO6 (pin 31) is closed"),
        (lambda pins: pins.invert(3), "Buzzer 3 is inverted", "GPIO16 (pin 36) is closed at rest"),
        (lambda pins: pins.invert(1), "Buzzer 1 is inverted", "normally-closed terminal"),
        (lambda pins: pins.make_noisy(5), "Buzzer 5 is noisy", "GPIO22 (pin 15) had"),
        (lambda pins: pins.make_noisy(6, every_ms=3), "Buzzer 6 is noisy", "(pin 13)"),
        (lambda pins: pins.make_noisy(1, every_ms=900), "Buzzer 1 is noisy", "(pin 29)"),
        (lambda pins: pins.make_noisy(1, width_us=30_000), "Buzzer 1 is noisy", "(pin 29)"),
    ],
)
def test_one_bad_buzzer_is_named_and_the_rest_pass(maker, inject, brief, words):
    findings = maker.test("Buzzers", inject)
    assert list(troubles(findings)) == [brief]
    assert words in troubles(findings)[brief]
    assert [finding.verdict for finding in findings].count(Verdict.OK) == 5


def test_swapped_buzzers_are_each_named_with_both_pins(maker):
    found = troubles(maker.test("Buzzers", lambda pins: pins.swap(1, 4)))
    assert list(found) == ["Buzzer 1 is swapped", "Buzzer 4 is swapped"]
    assert "arrives on GPIO17 (pin 11)" in found["Buzzer 1 is swapped"]
    assert "on strip S1, and strip P1's wire on GPIO5 (pin 29)" in found["Buzzer 1 is swapped"]


def test_a_buzzer_on_the_knobs_pin_is_no_click(maker):
    found = troubles(maker.test("Buzzers", lambda pins: pins.swap(2, Input.KNOB_PUSH)))
    assert list(found) == ["Buzzer 2 is swapped"]
    assert "GPIO26 (pin 37), which belongs to the knob" in found["Buzzer 2 is swapped"]


def test_pressing_the_wrong_buzzer_once_is_no_swap(maker):
    slips, press = [Input.BUZZER5], maker.stand_in.press
    maker.stand_in.press = lambda input: press(slips.pop() if slips else input)
    assert troubles(maker.test("Buzzers")) == {}


def test_two_wires_that_touch(maker):
    press, joined = maker.stand_in.press, [Input.BUZZER2, Input.BUZZER3]
    maker.stand_in.press = lambda input: [*map(press, joined if input in joined else [input])]
    found = troubles(maker.test("Buzzers"))
    assert list(found) == ["Buzzer 2 is shorted", "Buzzer 3 is shorted"]
    assert "GPIO6 (pin 31) and GPIO16 (pin 36)" in found["Buzzer 2 is shorted"]


def test_a_button_that_does_not_come_up(maker):
    press = maker.stand_in.press
    maker.stand_in.press = lambda i: maker.table.pins.push(i) if i is Input.BUZZER2 else press(i)
    assert list(troubles(maker.test("Buzzers"))) == ["Buzzer 2 sticks"]


def test_a_button_that_comes_up_just_as_the_wait_ends(maker_of):
    maker = maker_of("buzzers.count = 2")
    maker.stand_in.press = lambda input: maker.table.pins.press(input, hold_ms=5290)
    assert list(troubles(maker.test("Buzzers"))) == ["Buzzer 1 sticks", "Buzzer 2 sticks"]


def test_a_contact_that_crackles_as_it_opens_is_noisy(maker_of):
    def press(input):
        maker.table.pins.press(input, hold_ms=200)
        for after_ms in range(210, 360, 10):
            maker.table.pins.spike(input, after_ms=after_ms)

    maker = maker_of("buzzers.count = 2")
    maker.stand_in.press = press
    found = troubles(maker.test("Buzzers"))
    assert list(found) == ["Buzzer 1 is noisy", "Buzzer 2 is noisy"]
    assert "spikes as it was let go" in found["Buzzer 1 is noisy"]


def test_with_every_buzzer_dead_the_ground_is_suspected(maker):
    found = troubles(maker.test("Buzzers", lambda pins: [*map(pins.cut, range(1, 7))]))
    assert "ground that they share" in found["No buzzer works"]


def test_each_switch_shows_its_own_bounce(maker):
    maker.stand_in.press = lambda input: maker.table.pins.press(input, bounce_ms=int(input[-1]))
    findings = maker.test("Buzzers")
    assert [finding.note for finding in findings] == [f"{n}.0 ms bounce" for n in range(1, 7)]


def test_a_bounce_that_outlasts_the_debouncer_is_a_warning(maker):
    def press(input):
        maker.table.pins.press(input, hold_ms=3)
        maker.table.pins.press(input, after_ms=11)

    maker.stand_in.press = press
    finding = maker.test("Buzzers")[0]
    assert finding.verdict is Verdict.WARN
    assert "open for 8.0 ms" in finding.detail
    assert "debounce.quiet_ms to 11" in finding.detail


A, B, PUSH = Input.KNOB_A, Input.KNOB_B, Input.KNOB_PUSH


@pytest.mark.parametrize(
    ("inject", "briefs", "words"),
    [
        (lambda pins: pins.cut(A), ["Knob A is dead"], "GPIO7 (pin 26)"),
        (lambda pins: pins.stick(B), ["Knob B is stuck"], "GPIO8 (pin 24)"),
        (lambda pins: [pins.cut(A), pins.cut(B)], ["The knob is dead"], "its ground"),
        (lambda pins: pins.swap(A, B), ["Knob goes backwards"], "(pin 26) and GPIO8 (pin 24)"),
        (lambda pins: pins.make_noisy(B), ["Knob B is noisy"], "GPIO8 (pin 24)"),
        (lambda pins: pins.cut(PUSH), ["Knob switch is dead"], "GPIO26 (pin 37)"),
        (
            lambda pins: pins.swap(A, PUSH),
            ["Knob A is swapped", "Knob switch is swapped"],
            "arrives on GPIO26 (pin 37)",
        ),
    ],
)
def test_a_bad_knob_wire_is_named(maker, inject, briefs, words):
    found = troubles(maker.test("Knob", inject))
    assert list(found) == briefs
    assert words in found[briefs[0]]


def test_contacts_that_move_as_one_are_no_knob(maker):
    maker.stand_in.turn = lambda: [maker.table.press(contact) for contact in (A, B)]
    assert "short between GPIO7 (pin 26)" in troubles(maker.test("Knob"))["The knob is erratic"]


@pytest.mark.parametrize("knob", [Knob(), Knob(step="half"), Knob(step="half", reversed=True)])
def test_a_knob_that_matches_its_config_passes(make_table, knob):
    findings = Maker(make_table(Config(knob=knob))).test("Knob")
    assert [finding.brief for finding in findings] == ["Knob turns OK", "Knob switch OK"]


def test_a_knob_of_the_other_step(make_table):
    maker = Maker(make_table(Config(knob=Knob(step="half"))))
    maker.stand_in.turn = lambda: maker.table.pins.turn(2)
    assert 'knob.step to "full"' in troubles(maker.test("Knob"))["Wrong knob step"]


def test_a_slip_of_the_hand_on_the_knob_is_forgiven(maker):
    clicks = [1, 1, 1, -1, 3, 1]
    maker.stand_in.turn = lambda: maker.table.pins.turn(clicks.pop())
    assert troubles(maker.test("Knob")) == {}
    assert clicks == []


def test_a_knob_left_alone_half_way_is_not_blamed(maker):
    maker.start("Test parts", "Knob").help(but=[Cue.TURN]).reach(Cue.TURN).table.turn(1)
    assert list(troubles(maker.finish())) == ["Knob: skipped"]


@pytest.mark.parametrize(
    ("part", "input", "hz", "duty", "brief"),
    [
        ("Buzzers", 3, 50, 0.15, "Buzzer 3 is noisy"),
        ("Knob", Input.KNOB_PUSH, 120, 0.9, "Knob switch is noisy"),
        ("Knob", Input.KNOB_A, 60, 0.5, "Knob A is noisy"),
    ],
)
def test_the_doctor_names_hum(maker, part, input, hz, duty, brief):
    found = troubles(maker.test(part, lambda pins: pins.hum(input, hz=hz, duty=duty)))
    assert list(found) == [brief]
    assert "picks up mains hum" in found[brief]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("buzzers = {count = 2, lamps = []}", "that wire, the switch's COM and NO terminals"),
        (
            'buzzers = {count = 2, lamps = []}\n[enclosure]\nkind = "none"\n'
            'circuit_board = "breadboard"\nbuttons = "tactile"',
            "all four of the button's legs",
        ),
    ],
    ids=["no lamps", "tactile"],
)
def test_the_advice_for_a_dead_buzzer_fits_its_circuit(maker_of, text, advice):
    found = troubles(maker_of(text).test("Buzzers", lambda pins: pins.cut(2)))
    assert advice in found["Buzzer 2 is dead"]


def test_a_normally_closed_switch_that_never_opens_is_shorted(maker_of):
    maker = maker_of("buzzers = {count = 2, inverted = true}")
    maker.start("Test parts", "Buzzers").help(but=[Input.BUZZER2])
    assert "never opened. Look for a short" in troubles(maker.finish())["Buzzer 2 is dead"]


def test_turning_the_knob_may_be_skipped(maker):
    maker.start("Test parts", "Knob").help(but=[Cue.TURN]).reach(Cue.TURN).runner.on_key("s")
    assert "you asked" in troubles(maker.finish())["Knob: skipped"]


@pytest.mark.parametrize(("label", "cue"), [("Buzzers", Input.BUZZER1), ("Knob", Cue.TURN)])
def test_a_switch_is_not_blamed_for_a_hub_that_drops_out(maker, monkeypatch, label, cue):
    maker.start("Test parts", label).reach(cue)
    monkeypatch.setattr(Bench, "is_cut_off", lambda bench, driver: True)
    maker.until(lambda: maker.runner.findings)
    assert maker.runner.findings[0] == cut_off("Buzzer 1" if label == "Buzzers" else "Knob")
