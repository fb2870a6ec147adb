"""Encoders, keyboards, permissions and LEDs, on the mock kernel."""

import errno
from unittest.mock import Mock

import pytest

from hardware.drivers.usb import UsbLamps
from hardware.faults import Faults
from hardware.mock.cabinet import MockCabinet
from hardware.mock.clock import SimulatedLoop
from hardware.mock.usb import MockEncoder, MockKeyboard
from hardware.mock.usb.nodes import EV_ABS, EV_KEY, os_error
from hardware.ports import Ports
from hardware.usb.evdev import EventDevice
from tests.hardware.usb.rig import ENCODER, STICK, Rig, at, usb_config

KEYS = ["d209:0301 key-ctrl", "d209:0301 key-a"]
ARROWS = {"back": "d209:0301 key-left", "on": "d209:0301 key-right", "click": "d209:0301 key-1"}


def twins():
    knob = {"back": at(1, "x-"), "on": at(1, "x+"), "click": at(1, "button5")}
    return usb_config(buttons=[at(1, "button1"), at(2, "button1")], **knob)


def seats(rig):
    return [rig.input_of(each, "button1") for each in rig.usb.devices]


@pytest.mark.parametrize("axis", ["x", "hat-y"])
def test_a_stick_or_a_hat_turns_the_knob(axis):
    knob = STICK | {"back": f"0079:0006 {axis}-", "on": f"0079:0006 {axis}+"}
    rig = Rig(usb_config(buttons=ENCODER, **knob))
    rig.usb.turn(2)
    rig.wait(rig.usb.turn(-1) + 0.1)
    assert rig.turns == [1, 1, -1]


def test_a_stick_that_wavers_about_the_threshold_is_one_click():
    rig = Rig(usb_config(buttons=ENCODER, **STICK))
    for value in (140, 200, 210, 200, 210, 195, 215, 130):
        rig.usb.kernel.nodes[rig.device].send(rig.loop.now_us(), [(EV_ABS, 0, value)])
        rig.wait(0.05)
    assert rig.turns == [1]


def test_an_idle_cabinet_is_never_woken_even_by_an_encoders_jitter():
    rig = Rig(usb_config(buttons=ENCODER, **STICK))
    node = rig.usb.kernel.nodes[rig.device]
    node.send(rig.loop.now_us(), [(EV_ABS, 2, 131)])
    assert node.clients[0].wakes == 0
    rig.loop.run()  # which returns only if no timer is left


def test_a_key_that_repeats_is_one_press_and_one_tap():
    rig = Rig(usb_config(buttons=KEYS, **ARROWS))
    rig.device.press("key-a", hold_ms=900)
    rig.wait(1)
    assert (rig.presses, rig.taps) == (["buzzer2"], ["buzzer2"])


def test_keys_that_the_map_leaves_out_are_never_read():
    rig = Rig(usb_config(buttons=KEYS, **ARROWS))
    assert rig.input_of(rig.device, "key-q") is None
    assert rig.usb.kernel.nodes[rig.device].clients[0].wakes == 0


def test_only_the_chosen_keyboard_is_opened_even_while_it_is_unplugged():
    rig = Rig(usb_config(buttons=KEYS, **ARROWS))
    for model in ("d209:0301", "046d:c31c"):
        rig.replug(MockKeyboard(rig.loop, model))
    assert rig.usb.kernel.nodes[rig.device].grabber
    rig.usb.unplug(rig.device)
    rig.wait(5)
    assert "USB device d209:0301 for buzzers 1 and 2" in rig.trouble
    rig.replug(rig.device, 8)
    assert rig.input_of(rig.device, "key-a") == "buzzer2"
    assert set(rig.usb.kernel.opened) == {rig.device}


def test_a_keyboard_that_gets_a_listed_sets_node_is_not_opened():
    rig = Rig()
    (listed,) = rig.hub.devices()
    rig.usb.unplug(rig.device)
    keyboard = rig.usb.plug(MockKeyboard(rig.loop))
    assert rig.hub.devices()[0].node == listed.node
    with pytest.raises(OSError, match="unplugged"):
        rig.hub.system.open(listed, None)
    assert keyboard not in rig.usb.kernel.opened


def test_alike_encoders_keep_their_players_when_they_swap_order_or_one_moves():
    rig = Rig(twins(), before=lambda usb: usb.swap_order())
    assert seats(rig) == ["buzzer1", "buzzer2"]
    first, second = rig.usb.devices
    rig.replug(first, 5)
    rig.replug(second, 1)  # where the first used to be
    assert seats(rig) == ["buzzer1", "buzzer2"]


def test_an_encoder_that_moved_and_comes_first_gives_way_to_the_one_that_did_not():
    rig = Rig(twins(), before=lambda usb: [usb.unplug(each) for each in usb.devices])
    first, second = rig.usb.devices
    rig.replug(second, 5)
    rig.replug(first)
    assert (seats(rig), rig.trouble) == (["buzzer1", "buzzer2"], "")


def test_the_halves_of_a_two_player_encoder_are_told_apart():
    rig = Rig()
    for _ in range(2):
        half = MockEncoder(rig.loop, "16c0:05e1")
        half.port = "usb-mock-3/input0"
        rig.usb.kernel.attach(half)
    ports = [each.address.port for each in rig.hub.devices()[1:]]
    assert ports == ["usb-mock-3/input0", "usb-mock-3/input0#2"]


def test_a_report_interval_comes_from_the_endpoint():
    rig = Rig()
    rig.device.asks_ms = 24
    assert rig.hub.devices()[0].interval_us == 16_000


def test_a_queue_that_overflows_is_a_loss_and_the_state_is_read_again():
    rig = Rig()
    node = rig.usb.kernel.nodes[rig.device]
    for value in (1, 0) * 20:
        node.send(rig.loop.now_us(), [(EV_KEY, 705, 0), (EV_KEY, 709, value)])
    node.held = {"red1"}
    rig.wait(0.5)
    assert (rig.gestures, rig.controls.levels["buzzer1"]) == ([], True)
    assert rig.controls.lost_until_us == 100_000


def test_keys_that_the_kernel_lets_go_at_a_suspend_are_no_taps():
    rig = Rig()
    rig.device.push("red1")
    rig.wait(0.1)
    node = rig.usb.kernel.nodes[rig.device]
    node.held = set()
    node.send(rig.loop.now_us(), [(EV_KEY, 704, 0)], is_made_up=True)
    rig.wait(1)
    assert (rig.taps, rig.controls.levels["buzzer1"]) == ([], False)


def test_waiting_for_udev_is_no_fault():
    rig = Rig()
    rig.hub.show({2})
    rig.usb.kernel.udev_seconds = 0.3
    rig.replug(rig.device)
    assert (rig.reported, rig.trouble, rig.device.lit) == (["No Buzz! set"], "", {2})


@pytest.mark.parametrize(
    ("config", "permission", "rule"),
    [
        (usb_config(), "is_permitted", "70-buzztower-buzz.rules /etc/udev/rules.d"),
        (usb_config(), "are_leds_permitted", "70-buzztower-buzz.rules /etc/udev/rules.d"),
        (usb_config(buttons=KEYS, **ARROWS), "is_permitted", "70-buzztower-d209-0301.rules"),
    ],
)
def test_a_missing_rule_is_named_and_adding_it_ends_the_fault(config, permission, rule):
    rig = Rig(config)
    setattr(rig.usb.kernel, permission, False)
    rig.replug(rig.device)
    assert rule in rig.trouble
    setattr(rig.usb.kernel, permission, True)
    rig.replug(rig.device)
    assert rig.trouble == ""


def test_a_device_that_another_program_has_grabbed_stays_open_until_it_is_given_up():
    def grab(usb):
        usb.kernel.nodes[usb.devices[0]].grabber = "the big screen"

    rig = Rig(usb_config(buttons=KEYS, **ARROWS), before=grab)
    node = rig.usb.kernel.nodes[rig.device]
    rig.wait(5)
    assert ("Another program" in rig.trouble, len(node.clients)) == (True, 1)
    node.grabber = None
    rig.wait(5)
    assert (rig.trouble, rig.input_of(rig.device, "key-a")) == ("", "buzzer2")


def test_without_inotify_a_replug_is_still_noticed():
    def refuse(folder, when_changed):
        raise os_error(errno.EMFILE)

    rig = Rig(before=lambda usb: setattr(usb.kernel, "watch", refuse))
    rig.replug(rig.device)
    assert rig.input_of(rig.device, "red1") == "buzzer1"


def test_only_the_lamps_that_differ_are_written():
    rig = Rig()
    rig.hub.show({1, 2, 3})
    rig.wait(0)
    writes = rig.device.writes
    for lit in ({4}, {1, 3}, {1, 3}):
        rig.hub.show(lit)
    assert rig.device.writes == writes  # not on the loop
    rig.wait(0)
    assert (rig.device.writes, rig.device.lit) == (writes + 1, {1, 3})


@pytest.mark.parametrize("hidapi", [False, True])
def test_rest_puts_out_the_lamps(hidapi):
    loop, config = SimulatedLoop(), usb_config()
    mock = MockCabinet(loop, config)
    if hidapi:
        mock.usb.use_hidapi()
    system = mock.usb.system()
    system.light(system.devices()[0], {1, 2}, None)
    assert mock.pins.lit_lamps == {1, 2}
    UsbLamps().rest(Ports(loop, config, Faults(), mock=mock.devices))
    assert (mock.pins.lit_lamps, mock.usb.kernel.opened) == (set(), [])


def test_a_watched_device_is_heard_raw_and_not_by_the_game():
    rig, heard = Rig(usb_config(buttons=ENCODER, **STICK)), []
    (device,) = rig.hub.devices()
    rig.device.push("button9")
    rig.wait(0.1)
    assert rig.hub.watch(device, lambda *change: heard.append(change), list) == {"button9"}
    assert (rig.input_of(rig.device, "button1"), rig.input_of(rig.device, "y-")) == (None, None)
    assert heard == [("button1", True), ("button1", False), ("y-", True), ("y-", False)]
    rig.hub.unwatch(device)
    assert rig.input_of(rig.device, "button1") == "buzzer1"


def test_a_keyboard_that_is_picked_for_watching_is_taken_over_from_the_big_screen():
    rig, heard = Rig(), []
    keyboard = rig.usb.plug(MockKeyboard(rig.loop))
    node, listed = rig.usb.kernel.nodes[keyboard], rig.hub.devices()[1]
    node.grabber = "the big screen"
    rig.hub.watch(listed, lambda *change: heard.append(change), list)
    node.grabber = None
    rig.wait(1)
    rig.input_of(keyboard, "key-a")
    assert (heard, [node.grabber]) == ([("key-a", True), ("key-a", False)], node.clients)
    rig.hub.unwatch(listed)
    assert node.clients == []


def failing(number):
    def fail(*arguments):
        raise os_error(number)

    return fail


def test_a_device_that_refuses_its_set_up_is_a_fault_and_is_not_left_open():
    rig = Rig(before=lambda usb: setattr(usb.kernel, "ioctl", failing(errno.EIO)))
    assert rig.reported == ["USB buttons failed"]
    assert rig.usb.kernel.nodes[rig.device].clients == []


def test_lamps_that_cannot_be_written_are_a_fault():
    rig = Rig(before=lambda usb: setattr(usb.kernel, "write_text", failing(errno.EIO)))
    rig.wait(5)
    assert rig.reported == ["No Buzz! lamps"]


def test_with_no_sysfs_there_are_no_devices():
    rig = Rig()
    (listed,) = rig.hub.devices()
    rig.usb.kernel.names_in = rig.usb.kernel.link_name = failing(errno.ENOENT)
    assert rig.hub.devices() == []
    with pytest.raises(OSError, match="unplugged"):
        rig.hub.system.open(listed, None)


@pytest.mark.parametrize(("name", "text"), [("id/bustype", "0011"), ("capabilities/key", "0")])
def test_a_built_in_device_or_one_with_no_buttons_is_not_listed(name, text):
    rig = Rig()
    read = rig.usb.kernel.read_text
    rig.usb.kernel.read_text = lambda path: text if path.endswith(name) else read(path)
    assert rig.hub.devices() == []


def test_an_endpoint_that_gives_no_interval_is_taken_for_the_usual():
    rig = Rig()
    read = rig.usb.kernel.read_text
    rig.usb.kernel.read_text = lambda path: "0ms" if path.endswith("interval") else read(path)
    assert rig.hub.devices()[0].interval_us == 10_000


def test_a_keyboard_that_takes_a_sets_node_as_it_is_opened_is_closed_again():
    rig = Rig()
    (listed,), kernel, keyboard = rig.hub.devices(), rig.usb.kernel, MockKeyboard(rig.loop)
    open_node = kernel.open

    def swap_and_open(*arguments):
        rig.usb.unplug(rig.device)
        rig.usb.plug(keyboard)
        return open_node(*arguments)

    kernel.open = swap_and_open
    with pytest.raises(OSError, match="unplugged"):
        rig.hub.system.open(listed, None)
    assert (keyboard in kernel.opened, kernel.nodes[keyboard].clients) == (True, [])


def test_a_lamp_that_the_kernel_has_not_made_is_an_error():
    rig = Rig()
    (listed,) = rig.hub.devices()
    rig.usb.kernel.names_in = lambda folder: ["0003:054C:0002.0001::buzz1"]
    with pytest.raises(OSError, match="has not made its LEDs"):
        rig.hub.system.light(listed, {2}, None)


def test_a_device_that_cannot_be_grabbed_is_a_fault_and_is_not_left_open(monkeypatch):
    monkeypatch.setattr(EventDevice, "listen", Mock(side_effect=os_error(errno.EIO)))
    rig = Rig(usb_config(buttons=KEYS, **ARROWS))
    assert rig.reported == ["USB buttons failed"]
    assert rig.usb.kernel.nodes[rig.device].clients == []


def test_a_device_that_reads_as_empty_is_not_read_for_ever():
    rig = Rig()
    read, reads = rig.usb.kernel.read, []
    rig.usb.kernel.read = lambda *arguments: read(*arguments) if reads else reads.append(1) or b""
    (first,) = rig.usb.kernel.nodes[rig.device].clients
    assert rig.input_of(rig.device, "red1") is None
    assert first not in rig.usb.kernel.nodes[rig.device].clients
