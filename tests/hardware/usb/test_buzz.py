"""Buzz! sets, and their faults, through both Linux's devices and hidapi."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from hardware.faults import Faults
from hardware.inputs.controls import Controls
from hardware.inputs.events import Pause
from hardware.loop import Loop
from hardware.mock.usb import MockEncoder, MockUsb
from hardware.mock.usb.hidapi import MockHandle
from hardware.usb.hidapi import HidapiSystem
from hardware.usb.hub import UsbHub
from hardware.usb.map import UsbMap
from tests.hardware.usb.rig import ENCODER, STICK, Rig, usb_config


def test_each_red_button_of_two_sets_is_its_buzzer_and_has_its_lamp(make_rig):
    rig = make_rig(usb_config(6))
    handsets = [(device, n) for device in rig.usb.devices for n in (1, 2, 3, 4)]
    heard = [rig.input_of(device, f"red{n}") for device, n in handsets]
    assert heard == [*(f"buzzer{seat}" for seat in range(1, 7)), None, None]
    rig.hub.show({2, 5})
    rig.wait(0)
    assert [device.lit for device in rig.usb.devices] == [{2}, {1}]
    rig.hub.close()
    assert [device.lit for device in rig.usb.devices] == [set(), set()]


@pytest.mark.parametrize("handset", [1, 4])
def test_the_small_buttons_are_the_knob(make_rig, handset):
    rig = make_rig()
    for place, colour in enumerate(["orange", "blue", "green", "yellow"]):
        rig.device.press(f"{colour}{handset}", after_ms=200 * place)
    rig.wait(1)
    assert (rig.turns, rig.taps) == ([1, -1], ["knob_push"])
    assert isinstance(rig.gestures[-1], Pause)


def test_a_child_leaning_on_one_handset_does_not_block_the_others(make_rig):
    rig = make_rig()
    rig.device.push("green1")
    rig.wait(3)
    rig.device.press("green2")
    rig.wait(0.2)
    rig.device.let_go("green1")
    rig.wait(0.2)
    assert rig.taps == ["knob_push"]
    assert rig.presses == ["knob_push"] * 2


def test_presses_in_one_report_share_its_stamp_on_the_loops_clock(make_rig):
    rig = make_rig()  # at 100 ms, so the next poll is at 104
    rig.device.press("red3")
    rig.device.press("red1", after_ms=3)
    rig.device.press("red2", after_ms=5)
    rig.wait(0.03)
    stamps = {press.input: press.time_us for press in rig.gestures}
    assert stamps == {"buzzer1": 104_000, "buzzer3": 104_000, "buzzer2": 112_000}
    assert len(rig.gestures[0].alongside) == 1


def test_a_wireless_set_is_woken_and_a_sleeping_handset_is_no_fault(make_rig):
    rig = make_rig(usb_config(buttons=["054c:1000 red1", "054c:1000 red2"]))
    assert rig.input_of(rig.device, "red2") == "buzzer2"
    rig.hub.show({1, 2})
    rig.device.sleep(2)
    rig.wait(1800)
    assert (rig.input_of(rig.device, "red2"), rig.device.lit) == (None, {1})
    assert rig.input_of(rig.device, "red1") == "buzzer1"
    rig.device.wake(2)
    assert (rig.input_of(rig.device, "red2"), rig.device.lit) == ("buzzer2", {1, 2})
    assert rig.reported == []


@pytest.mark.parametrize("button", ["red1", "green1", "orange1"])
def test_a_button_that_is_down_through_an_unplug_and_a_replug_does_no_more(make_rig, button):
    rig = make_rig()
    rig.device.push(button)
    rig.wait(0.1)
    before = rig.presses, rig.turns
    rig.usb.unplug(rig.device)
    rig.wait(3)
    assert "Buzz! set for buzzers 1, 2, 3 and 4 is not plugged in" in rig.trouble
    rig.replug(rig.device)
    rig.device.let_go(button)
    rig.wait(1)
    assert (rig.presses, rig.turns, rig.taps, rig.trouble) == (*before, [], "")


@pytest.mark.parametrize(("port", "seconds"), [(None, 0), (None, 1), (7, 1)])
def test_a_replug_brings_back_the_lamps_and_the_buzzers(make_rig, port, seconds):
    rig = make_rig()
    rig.hub.show({1, 3})
    rig.wait(1)
    rig.usb.unplug(rig.device)
    if seconds:
        rig.wait(seconds)
    rig.replug(rig.device, port)
    assert (rig.device.lit, rig.trouble) == ({1, 3}, "")
    assert rig.input_of(rig.device, "red2") == "buzzer2"
    assert set(rig.reported) <= {"No Buzz! set"}


def test_a_button_held_since_before_a_replug_does_not_tie_with_the_next_press(make_rig):
    rig = make_rig()
    rig.device.push("red1")
    rig.wait(0.1)
    rig.replug(rig.device)
    assert rig.input_of(rig.device, "red2") != "buzzer1"
    assert rig.input_of(rig.device, "red2") == "buzzer2"


def test_unplugging_one_set_leaves_the_others_players_as_they_were(make_rig):
    rig = make_rig(usb_config(6))
    first, second = rig.usb.devices
    rig.usb.unplug(first)
    rig.wait(5)
    assert (rig.input_of(second, "red1"), rig.reported) == ("buzzer5", ["No Buzz! set 1"])
    rig.replug(first, 9)
    assert [rig.input_of(each, "red1") for each in (first, second)] == ["buzzer1", "buzzer5"]


def test_sets_that_are_found_in_another_order_keep_their_players(make_rig):
    rig = make_rig(usb_config(6), before=lambda usb: usb.swap_order())
    for _ in range(2):
        assert [rig.input_of(each, "red1") for each in rig.usb.devices] == ["buzzer1", "buzzer5"]
        rig.usb.swap_order()
        rig.wait(5)


def test_a_stored_map_overrules_the_order_of_the_ports(make_rig):
    rig = make_rig(usb_config(6))
    buttons = [f"{device.address} red1" for device in reversed(rig.hub.devices())]
    rig.hub.use_map(UsbMap.of(usb_config(buttons=buttons)))
    rig.hub.show({1})
    assert [rig.input_of(each, "red1") for each in rig.usb.devices] == ["buzzer2", "buzzer1"]
    assert [each.lit for each in rig.usb.devices] == [set(), {1}]


def test_one_set_for_six_buzzers_says_how_to_do_with_one(make_rig):
    rig = make_rig(usb_config(6), before=lambda usb: usb.unplug(usb.devices[1]))
    assert "buzzers 5 and 6" in rig.trouble
    assert "count = 4" in rig.trouble
    assert rig.input_of(rig.device, "red4") == "buzzer4"


def test_an_optional_set_is_missed_only_once_it_has_been_seen(make_rig):
    rig = make_rig(before=lambda usb: usb.unplug(usb.devices[0]), is_optional=True)
    rig.replug(rig.device)
    assert (rig.reported, len(rig.hub.playing)) == ([], 1)
    rig.usb.unplug(rig.device)
    rig.wait(0.1)
    assert rig.reported == ["No Buzz! set"]


def test_a_dropped_press_is_no_press_and_casts_doubt_on_the_next(make_rig):
    rig = make_rig()
    rig.device.drop_events()
    rig.device.press("red1", hold_ms=20)
    rig.device.press("red2", after_ms=40)
    rig.wait(0.5)
    assert (rig.presses, rig.gestures[0].doubtful) == (["buzzer2"], True)


def test_a_dropped_release_is_no_tap_and_ends_the_press(make_rig):
    rig = make_rig()
    rig.device.press("red1", hold_ms=100)
    rig.wait(0.05)
    rig.device.drop_events()
    rig.wait(0.2)
    assert (rig.taps, rig.gestures[-1].is_void) == ([], True)


@pytest.mark.parametrize("report", [b"\x7f", b"\x7f\x7f\x01\x00", b"\x01" * 64, b"\xff" * 5])
def test_a_short_or_odd_report_is_no_press(report):
    rig = Rig(hidapi=True)
    rig.usb.hid.send(rig.device, report)
    rig.wait(0.5)
    assert rig.gestures == []
    rig.device.press("yellow1")
    rig.wait(3)
    assert (rig.input_of(rig.device, "red4"), rig.trouble) == ("buzzer4", "")


def test_a_report_with_every_button_down_is_no_press(make_rig):
    rig = make_rig()
    for button in rig.device.buttons:
        rig.device.press(button, hold_ms=8)
    rig.wait(2)
    assert (rig.gestures, rig.reported) == ([], [])


def test_hidapi_reads_the_layout_that_the_set_sends():
    rig = Rig(hidapi=True)
    for report in ("7f7f0100f0", "7f7f2000f0", "7f7f0004f0", "7f7f0080f0", "7f7f0000f8"):
        rig.usb.hid.send(rig.device, bytes.fromhex(report))
        rig.wait(0.1)
    assert (rig.presses, rig.turns) == (["buzzer1", "buzzer2", "buzzer3", "buzzer4"], [-1])


@pytest.mark.parametrize("model", ["0079:0006", "054c:05c4"])
def test_an_unknown_device_is_not_opened_and_is_no_fault(make_rig, model):
    rig = make_rig()
    stranger = MockEncoder(rig.loop, model)
    rig.replug(stranger)
    assert (rig.input_of(stranger, "button1"), rig.reported) == (None, [])
    assert rig.usb.kernel.opened + rig.usb.hid.opened == [rig.device]


def test_off_linux_an_encoder_is_said_to_need_linux():
    assert "only on Linux" in Rig(usb_config(buttons=ENCODER, **STICK), hidapi=True).trouble


def test_hidapis_reader_thread_and_the_lamps_worker_run_on_the_real_loop():
    loop, config, faults = Loop(), usb_config(), Faults()
    usb, controls = MockUsb(loop, config), Controls(loop, config, faults)
    usb.use_hidapi()
    (buzz,) = usb.devices
    hub = UsbHub(loop, config, faults, HidapiSystem(loop, usb.hid))
    controls.when_gesture = lambda press: hub.show({int(press.input[-1])})
    buzz.lamps[3].when_driven = lambda: buzz.lit and loop.stop()
    hub.start(controls)
    buzz.press("red3", after_ms=50, hold_ms=20_000)
    loop.call_later(10, loop.stop)
    loop.run()
    assert buzz.lit == {3}
    hub.close()
    assert buzz.lit == set()


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_mishaps_makes_a_press_that_nobody_made_or_does_lasting_harm(make_rig, seed):
    rig, dice = make_rig(usb_config(6)), random.Random(seed)
    made = Counter()
    for _ in range(150):
        place, handset, roll = dice.randrange(2), dice.randint(1, 2), dice.random()
        device, button = rig.usb.devices[place], f"red{handset}"
        if roll < 0.15:
            rig.usb.unplug(device) if device.port else rig.usb.plug(device)
            # One that is held through a replug can't always be told from a new press.
            made |= Counter(f"buzzer{4 * place + int(each[-1])}" for each in device.held)
        elif roll < 0.2:
            device.drop_events()
        elif button in device.held:
            device.let_go(button)
        else:
            device.push(button)
            made[f"buzzer{4 * place + handset}"] += 1
        rig.hub.show({dice.randint(1, 6)})
        rig.wait(dice.choice([0, 0.003, 0.05, 0.05, 2.5]))
        assert Counter(rig.presses) <= made
        made = made - Counter(rig.presses)
        rig.gestures.clear()
    for device in rig.usb.devices:
        device.held.clear()
        device.reports_to_drop = 0
        rig.replug(device)
    rig.hub.show({1, 6})
    assert [rig.input_of(each, "red2") for each in rig.usb.devices] == ["buzzer2", "buzzer6"]
    assert ([each.lit for each in rig.usb.devices], rig.trouble) == ([{1}, {2}], "")


def test_a_wireless_set_talks_even_if_its_lamps_are_left_out(make_rig):
    config = usb_config(buttons=["054c:1000 red1", "054c:1000 red2"])
    rig = make_rig(replace(config, buzzers=replace(config.buzzers, lamp_driver="none")))
    assert rig.input_of(rig.device, "red2") == "buzzer2"


def test_a_set_that_takes_no_report_is_a_fault_and_is_not_left_open(monkeypatch):
    handles = []
    monkeypatch.setattr(MockHandle, "write", lambda handle, report: handles.append(handle) or -1)
    rig = Rig(hidapi=True)
    rig.wait(5)
    assert "it took no output report" in rig.trouble
    assert [handle for handle in handles if handle in handle._hid.handles] == []


def test_a_closed_hub_hears_no_press_and_opens_no_set(make_rig):
    rig = make_rig()
    rig.hub.close()
    rig.device.press("red1")
    rig.wait(0.2)
    rig.replug(rig.device)
    assert (rig.input_of(rig.device, "red1"), rig.reported) == (None, [])
