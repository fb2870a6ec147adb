from firmware_bridge import finder
from firmware_bridge.finder import PortFinder
from tests.firmware_bridge.usb import device


def test_auto_offers_known_boards_and_nothing_else(usb_devices):
    usb_devices += [
        device("ttyS0", None, None),
        device("zigbee", 0x10C4, 0xEA60),
        device("ftdi", 0x0403, 0x6001, "A1"),
        device("clone"),
    ]
    assert PortFinder("Auto").candidates() == ["clone", "ftdi"]


def test_a_named_port_is_never_swapped_for_a_board_that_it_has_not_been(usb_devices):
    usb_devices.append(device("other"))
    assert PortFinder("mine").candidates() == ["mine"]


def test_a_named_board_is_followed_to_its_new_name(usb_devices):
    ports = PortFinder("usb0")
    usb_devices[:] = [device("usb0", 0x0403, 0x6001, "A1")]
    assert ports.candidates() == ["usb0"]
    usb_devices[:] = [device("usb1", 0x0403, 0x6001, "B2"), device("usb2", 0x0403, 0x6001, "A1")]
    assert ports.candidates() == ["usb2"]


def test_a_twin_that_was_there_all_along_is_not_taken_for_the_named_board(usb_devices):
    ports = PortFinder("usb0")
    usb_devices[:] = [device("usb0"), device("printer")]
    assert ports.candidates() == ["usb0"]
    usb_devices[:] = [device("printer")]
    assert ports.candidates() == ["usb0"]


def test_a_device_that_leaves_while_being_listed_is_no_error(monkeypatch):
    monkeypatch.setattr(finder.list_ports, "comports", lambda: int(None, 16))
    assert finder.known_boards() == []
