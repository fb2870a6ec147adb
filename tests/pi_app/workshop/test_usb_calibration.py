import logging

import pytest

from hardware.mock.usb import MockBuzz, MockEncoder, MockKeyboard
from hardware.usb.map import UsbMap
from pi_app.workshop.findings import Verdict
from tests.pi_app.workshop.maker import troubles
from tests.pi_app.workshop.usb_cabinets import BUZZ, ENCODER, REAL_KNOB
from wiring.load import load_config


@pytest.fixture
def start(maker_of):
    def start(text, *kinds):
        maker = maker_of(text)
        added = [maker.table.usb.plug(kind(maker.table.loop)) for kind in kinds]
        return maker, *maker.table.usb.devices, *added

    return start


def begin(maker):
    maker.start("Calibrate", "Buzzers").table.wait(0.5)


def tap(maker, device, *buttons):
    for button in buttons:
        device.press(button)
        maker.table.wait(0.4)


def hold(maker, device, button):
    device.press(button, hold_ms=1700)
    maker.table.wait(2)


def stored(maker):
    found = UsbMap.of(load_config(maker.path))
    return [each.button for each in found.buzzers], [each.button for each in found.knob.values()]


def test_an_encoder_is_mapped_and_plays_at_once_in_a_paused_game(start):
    maker, encoder = start(ENCODER)
    table = maker.table
    table.start("Pictureka!", players=2)
    sitting = maker.host.sitting
    table.pause()
    table.choose("Calibrate")
    table.choose("Buzzers")
    maker.runner = maker.host.step
    table.wait(0.5)
    tap(maker, encoder, "button7", "button1")
    hold(maker, encoder, "button7")
    tap(maker, encoder, "hat-x-", "hat-x+", "button9", "button10")
    assert troubles(maker.finish()) == {}
    assert stored(maker) == (["button7", "button1"], ["hat-x-", "hat-x+", "button9", "button10"])
    assert 'driver = "usb"  # ours' in maker.path.read_text()
    assert maker.host.sitting is sitting
    encoder.push("button1")
    table.wait(0.1)
    assert [str(i) for i, down in maker.host.cabinet.controls.levels.items() if down] == ["buzzer2"]
    assert maker.host.presenter.fittings.buttons.click.name == "9"


def test_handsets_give_their_order_and_need_no_knob_buttons(start):
    maker, _, handsets = start(ENCODER, MockBuzz)
    begin(maker)
    tap(maker, handsets, "blue3")
    assert (maker.table.view.big, maker.table.view.line) == ("Player 1", "The big red one")
    tap(maker, handsets, "red3", "red1")
    hold(maker, handsets, "red1")
    assert troubles(maker.finish()) == {}
    assert stored(maker) == (["red3", "red1"], [])


def test_six_players_end_it_and_a_new_number_needs_a_restart(start):
    maker, first, second = start(BUZZ, MockBuzz)
    begin(maker)
    tap(maker, second, "red1", "red2")
    tap(maker, first, "red1", "red2", "red3", "red4")
    assert list(troubles(maker.finish())) == ["Restart needed"]
    ports = [each.address.port for each in UsbMap.of(load_config(maker.path)).buzzers]
    assert ports == [second.port] * 2 + [first.port] * 4
    assert "back" not in maker.path.read_text()


def test_a_real_knob_needs_no_buttons_and_its_click_counts_the_players(start):
    maker, _, encoder = start(REAL_KNOB, MockEncoder)
    begin(maker)
    tap(maker, encoder, "button1")
    maker.table.click()
    assert maker.table.view.big == "Player 2"
    tap(maker, encoder, "button2")
    maker.table.click()
    assert troubles(maker.finish()) == {}
    assert stored(maker) == (["button1", "button2"], [])


def test_a_button_has_one_job_and_a_crowd_is_asked_again(start):
    maker, encoder = start(ENCODER)
    begin(maker)
    tap(maker, encoder, "button4", "button4")
    assert (maker.table.view.big, maker.table.view.line) == ("Player 2", "Taken. Try another")
    encoder.press("button5")
    tap(maker, encoder, "button6")
    assert (maker.table.view.big, maker.table.view.line) == ("Player 2", "One at a time")
    tap(maker, encoder, "button6")
    hold(maker, encoder, "button4")
    tap(maker, encoder, "button6")
    assert (maker.table.view.big, maker.table.view.line) == ("Back", "Taken. Try another")


def test_a_button_that_is_stuck_or_sticks_is_ignored(start):
    maker, _, encoder = start(REAL_KNOB, MockEncoder)
    encoder.push("button1")
    begin(maker)
    encoder.push("button2")
    maker.table.wait(2)
    assert maker.table.view.big == "Player 1"
    tap(maker, encoder, "button3", "button4")
    maker.table.click()
    maker.finish()
    assert stored(maker)[0] == ["button3", "button4"]


@pytest.mark.parametrize("kind", [MockEncoder, MockKeyboard])
def test_a_device_may_be_moved_half_way_even_with_a_button_down(start, kind):
    maker, _, device = start(REAL_KNOB, kind)
    first, second, third = device.buttons[:3]
    begin(maker)
    if kind is MockKeyboard:
        maker.table.choose("USB Keyboard")
        maker.table.wait(0.2)
    tap(maker, device, first)
    device.push(second)
    maker.table.wait(0.1)
    maker.table.usb.unplug(device)
    maker.table.wait(1)
    assert maker.table.view.big == "Plug in"
    device.let_go(second)
    maker.table.usb.plug(device, port=7)
    maker.table.wait(1)
    tap(maker, device, third)
    maker.table.click()
    maker.finish()
    buzzers = UsbMap.of(load_config(maker.path)).buzzers
    assert [(b.address.port, b.button) for b in buzzers] == [
        (device.port, first),
        (device.port, third),
    ]


@pytest.mark.parametrize(
    ("way", "briefs"),
    [
        ("walk away", ["No button pressed"]),
        ("unplug", ["No USB buttons"]),
        ("skip", ["Buttons: skipped"]),
        ("hold the knob", []),
    ],
)
def test_giving_up_changes_nothing(start, way, briefs):
    maker, handsets, encoder = start(REAL_KNOB, MockEncoder)
    begin(maker)
    tap(maker, encoder, "button1", "button2")
    if way == "unplug":
        maker.table.usb.unplug(encoder)
    elif way == "skip":
        maker.runner.on_key("s")
    elif way == "hold the knob":
        maker.table.pause()
    assert [finding.brief for finding in maker.finish()] == briefs
    assert maker.path.read_text() == REAL_KNOB
    handsets.push("red2")
    maker.table.wait(0.1)
    assert maker.host.cabinet.controls.levels["buzzer2"]


def test_only_the_keyboard_that_is_picked_is_opened_and_only_mapped_keys_are_told(start, caplog):
    caplog.set_level(logging.DEBUG)
    maker, _, own, encoder = start(REAL_KNOB, MockKeyboard, MockKeyboard)
    table, said = maker.table, []
    begin(maker)
    maker.runner.when_prompted = said.append
    assert not {own, encoder} & {*table.usb.kernel.opened}
    table.turn(-1)  # from None to the second
    table.click()
    table.wait(0.5)
    table.click()  # no more
    table.wait(0.5)
    encoder.press("key-z")
    tap(maker, encoder, "key-x")
    tap(maker, own, "key-p")
    tap(maker, encoder, "key-s", "key-q")
    table.click()
    findings = maker.finish()
    assert stored(maker)[0] == ["key-s", "key-q"]
    assert own not in table.usb.kernel.opened
    told = f"{said} {findings} {caplog.text}"
    assert [key for key in ("key-s", "key-z", "key-x", "key-p") if key in told] == ["key-s"]


def test_a_device_that_will_not_open_is_one_warning_and_the_others_are_mapped(start):
    maker, handsets = start(BUZZ)
    maker.table.usb.kernel.is_permitted = False
    maker.table.usb.plug(MockEncoder(maker.table.loop))
    begin(maker)
    maker.until(lambda: maker.runner.findings and maker.runner.prompt.words)
    tap(maker, handsets, "red4", "red3", "red2", "red1")
    hold(maker, handsets, "red1")
    assert [finding.verdict for finding in maker.finish()] == [Verdict.WARN, Verdict.OK]
    assert stored(maker) == (["red4", "red3", "red2", "red1"], [])


def test_a_handsets_small_button_stands_for_all_the_knobs_moves(start):
    maker, encoder, handsets = start(ENCODER, MockBuzz)
    begin(maker)
    tap(maker, encoder, "button7", "button1")
    hold(maker, encoder, "button7")
    tap(maker, handsets, "blue1")
    maker.finish()
    assert stored(maker) == (["button7", "button1"], [])
