import re

import pytest

from hardware.inputs.events import Input
from hardware.mock.usb import MockEncoder, MockKeyboard
from tests.pi_app.workshop.maker import troubles
from tests.pi_app.workshop.usb_cabinets import (
    BUZZ,
    ENCODER,
    REAL_KNOB,
    TWO_SETS,
    mapped,
)


@pytest.mark.parametrize(
    ("text", "label", "count"),
    [(TWO_SETS, "Buzzers", 6), (BUZZ, "Lamps", 4), (BUZZ, "Knob", 4), (ENCODER, "Knob", 3)],
)
def test_sound_buttons_pass_with_no_word_of_wires(maker_of, text, label, count):
    findings = maker_of(text).test(label)
    assert (len(findings), troubles(findings)) == (count, {})
    assert not re.search("wire|pin|bounce|shaft", " ".join(each.detail for each in findings))


def test_devices_are_listed_and_none_is_opened_for_it(maker_of):
    maker = maker_of(ENCODER)
    usb, (encoder,) = maker.table.usb, maker.table.usb.devices
    usb.unplug(encoder)
    usb.plug(encoder, port=2)
    usb.plug(MockEncoder(maker.table.loop, "2dc8:3106"), port=3)
    usb.plug(MockKeyboard(maker.table.loop), port=4)
    maker.table.wait(1)
    moved, unknown, keyboard = (finding.detail for finding in maker.test("System"))
    assert "port usb-mock-2/input0, is for buzzers 1 and 2. It has moved from usb-mock-1" in moved
    assert re.search("2dc8:3106.* is not used.*calibrate buzzers", unknown)
    assert "is a keyboard, and is left alone" in keyboard
    assert set(usb.kernel.opened) == {encoder}


@pytest.mark.parametrize(("label", "part"), [("Buzzers", "Buzzer"), ("Lamps", "Lamp")])
def test_a_missing_set_costs_only_its_own_players(maker_of, label, part):
    maker = maker_of(TWO_SETS)
    maker.table.usb.unplug(maker.table.usb.devices[1])
    *passed, failed = maker.test(label)
    assert (len(passed), troubles(passed), failed.brief) == (4, {}, "No Buzz! set 2")
    assert failed.detail.startswith(f"{part} 5, {part} 6: out of reach.")


@pytest.mark.parametrize("label", ["Buzzers", "Lamps"])
def test_a_sleeping_handset_gets_its_remedy(maker_of, label):
    maker = maker_of(mapped("054c:1000", ["red1", "red2"]))
    maker.table.usb.devices[0].sleep(2)
    ((brief, detail),) = troubles(maker.test(label)).items()
    assert brief in ("Buzzer 2 is silent", "Lamp 2 is dark")
    assert "wake it with the switch" in detail


def test_a_stuck_button_and_a_swapped_one_are_named(maker_of):
    maker = maker_of(BUZZ)
    (handsets,) = maker.table.usb.devices
    maker.start("Test parts", "Buzzers").help(but=[Input.BUZZER1, Input.BUZZER2])
    for _ in range(2):
        maker.reach(Input.BUZZER1)
        handsets.press("red3")
        maker.table.wait(0.6)
    maker.reach(Input.BUZZER2)
    handsets.push("red2")
    assert list(troubles(maker.finish())) == ["Buzzer 1 is swapped", "Buzzer 2 is stuck"]


@pytest.mark.parametrize("denied", ["is_permitted", "are_leds_permitted"])
def test_missing_permission_names_the_pis_rule(maker_of, denied):
    maker = maker_of(REAL_KNOB)
    usb = maker.table.usb
    usb.unplug(usb.devices[0])
    setattr(usb.kernel, denied, False)
    usb.plug(usb.devices[0])
    maker.table.wait(3)
    (detail,) = troubles(maker.test("Lamps")).values()
    assert re.search("70-buzztower-buzz.rules.*60-buzztower.rules.*install.sh", detail)


@pytest.mark.parametrize(("lit", "brief"), [({2}, "is swapped"), ({1, 2}, "is not alone")])
def test_a_handset_that_blinks_for_another_is_named(maker_of, lit, brief):
    maker = maker_of(mapped("054c:0002", ["red1", "red2"]))
    maker.stand_in.lit_lamps = lambda: lit if 1 in maker.table.lit_lamps else maker.table.lit_lamps
    assert list(troubles(maker.test("Lamps"))) == [f"Lamp 1 {brief}"]


def test_a_button_may_be_skipped_and_its_set_unplugged_in_mid_test(maker_of):
    maker = maker_of(BUZZ).start("Test parts", "Buzzers").reach(Input.BUZZER1)
    maker.runner.on_key("s")
    maker.reach(Input.BUZZER2).table.usb.unplug(maker.table.usb.devices[0])
    assert list(troubles(maker.finish())) == ["Buzzer 1: skipped", "No Buzz! set"]


def test_a_silent_button_on_an_encoder_is_named_by_its_place(maker_of):
    maker = maker_of(ENCODER).start("Test parts", "Buzzers").help(but=[Input.BUZZER2])
    detail = troubles(maker.finish())["Buzzer 2 is silent"]
    assert re.search("button2.*its plug on the encoder", detail)


def test_twins_that_have_both_moved_may_have_changed_places(maker_of):
    twins = ENCODER.replace("mock-1/input0 button2", "mock-2/input0 button1")
    maker = maker_of(twins)
    usb = maker.table.usb
    for device in usb.devices:
        usb.unplug(device)
    maker.table.wait(1)
    for port, device in enumerate(usb.devices, start=3):
        usb.plug(device, port=port)
    maker.table.wait(1)
    assert "with its twin" in troubles(maker.test("System"))["USB plugs moved"]


def test_a_handsets_lamp_may_be_skipped(maker_of):
    maker = maker_of(mapped("054c:0002", ["red1", "red2"])).start("Test parts", "Lamps")
    maker.table.wait(0.5)
    maker.runner.on_key("s")
    maker.help().stand_in.on_prompt(maker.runner.prompt)
    assert list(troubles(maker.finish())) == ["Lamp 1: skipped"]
