"""The kernel's side is made of plain files here. `make test-system` has a real chip."""

import fcntl
import json
import os
import struct
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from hardware.gpio import chip, factory, open_pins
from hardware.gpio.chip import Chip, find_chip
from wiring.config import Config
from wiring.errors import Failure


@pytest.fixture
def devices(tmp_path, monkeypatch):
    """Makes device files that answer the chip-info request with their own contents."""

    def make(labels):
        for number, label in labels.items():
            name = f"gpiochip{number}"
            (tmp_path / name).write_bytes(struct.pack("32s32sI", name.encode(), label.encode(), 54))
        return tmp_path

    monkeypatch.setattr(fcntl, "ioctl", lambda file, request, reply: os.read(file, len(reply)))
    return make


@pytest.mark.parametrize("number", [4, 0, 15])
@pytest.mark.parametrize("label", chip.HEADER_LABELS)
def test_the_headers_chip_is_found_by_its_label(devices, number, label):
    folder = devices({0: "gpio-brcmstb@107d508500", 4: "raspberrypi-exp-gpio", number: label})
    assert find_chip(folder) == Chip(number, label)


def test_a_link_gives_the_chips_real_number(devices):
    folder = devices({15: "pinctrl-rp1"})
    (folder / "gpiochip0").symlink_to("gpiochip15")
    assert find_chip(folder).number == 15


@pytest.mark.parametrize("labels", [{}, {0: "INT34C5:00"}])
def test_a_computer_without_the_header_is_pointed_to_the_simulator(devices, labels):
    with pytest.raises(Failure, match=r"no Raspberry Pi GPIO header.*`buzztower sim`"):
        find_chip(devices(labels))


def test_a_file_that_is_no_chip_is_passed_over(tmp_path):
    (tmp_path / "gpiochip0").touch()
    with pytest.raises(Failure, match="no Raspberry Pi GPIO header"):
        find_chip(tmp_path)


@pytest.mark.parametrize(
    ("group", "remedy"), [("dialout", "usermod -aG dialout"), ("root", "group gpio with a udev")]
)
def test_no_permission_names_the_group_to_join(devices, monkeypatch, group, remedy):
    def deny(*arguments):
        raise PermissionError

    folder = devices({0: "pinctrl-bcm2711"})
    monkeypatch.setattr(fcntl, "ioctl", deny)
    monkeypatch.setattr(Path, "group", lambda path: group)
    with pytest.raises(Failure, match=f"No permission to use .*gpiochip0.*{remedy}"):
        find_chip(folder)


@pytest.mark.parametrize(
    ("library", "module", "remedy"),
    [("lgpio", "lgpio", "apt install python3-lgpio"), ("rpigpio", "RPi", 'gpio = "lgpio"')],
)
def test_a_missing_library_is_never_replaced_by_another(monkeypatch, library, module, remedy):
    monkeypatch.setattr(factory, "find_chip", lambda: Chip(0, "pinctrl-bcm2711"))
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(Failure, match=f"is not installed.*{remedy}"):
        open_pins(Config(gpio=library))


def test_the_pins_open_from_a_folder_that_this_user_may_not_enter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chdir = os.chdir

    def guarded_chdir(path):
        if Path(path) == tmp_path:
            raise PermissionError
        chdir(path)

    monkeypatch.setattr(os, "chdir", guarded_chdir)
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path).resolve() != tmp_path)
    monkeypatch.setattr(factory, "find_chip", lambda: Chip(0, "pinctrl-bcm2711"))
    monkeypatch.setattr(factory, "_open_lgpio", lambda chip: chip.number)
    assert open_pins(Config()) == 0


OPEN_WITH_REAL_LGPIO = """
import json, os
from hardware.gpio import factory
from hardware.gpio.chip import Chip
from wiring.config import Config
from wiring.errors import Failure

factory.find_chip = lambda: Chip(915, "pinctrl-rp1")
try:
    factory.open_pins(Config())
except Failure as failure:
    message = str(failure)
import lgpio
lgpio.gpiochip_open = lambda number: number
pins = factory.open_pins(Config())
print(json.dumps([message, pins._handle, pins.board_info.to_gpio("BOARD11"), os.getcwd()]))
"""


@pytest.mark.skipif(sys.platform != "linux" or sys.version_info >= (3, 13), reason="needs lgpio")
def test_the_real_lgpio_starts_on_the_chosen_chip_in_a_folder_that_cannot_be_written(tmp_path):
    environment = {**os.environ, "TMPDIR": str(tmp_path), "PYTHONPATH": str(Path.cwd())}
    environment.pop("LG_WD", None)
    output = subprocess.check_output(  # not even root can make a file in /proc
        [sys.executable, "-c", OPEN_WITH_REAL_LGPIO], cwd="/proc", env=environment, timeout=60
    )
    message, *rest = json.loads(output)
    assert "can't open /dev/gpiochip915" in message
    assert rest == [915, "GPIO17", "/proc"]
    assert list(tmp_path.iterdir()) == []


def test_a_library_that_cannot_make_its_files_says_where_to_look(monkeypatch):
    def refuse(chip):
        raise OSError("read-only")

    monkeypatch.setattr(factory, "find_chip", lambda: Chip(0, "pinctrl-bcm2711"))
    monkeypatch.setattr(factory, "_open_lgpio", refuse)
    with pytest.raises(Failure, match=r"lgpio could not start: read-only.*TMPDIR"):
        open_pins(Config())


def test_a_chip_whose_group_has_no_name_needs_the_udev_rule(devices, monkeypatch):
    folder = devices({0: "pinctrl-bcm2711"})
    monkeypatch.setattr(fcntl, "ioctl", Mock(side_effect=PermissionError))
    monkeypatch.setattr(Path, "group", Mock(side_effect=KeyError))
    with pytest.raises(Failure, match="group gpio with a udev"):
        find_chip(folder)


def test_a_chip_that_rpigpio_cannot_drive_is_sent_to_lgpio(monkeypatch):
    header = Mock(side_effect=RuntimeError("Not a Pi."))
    monkeypatch.setitem(sys.modules, "hardware.gpio.on_rpigpio", Mock(RpiGpioHeader=header))
    monkeypatch.setattr(factory, "find_chip", lambda: Chip(0, "pinctrl-rp1"))
    with pytest.raises(Failure, match=r"can't drive pinctrl-rp1: Not a Pi\..*lgpio"):
        open_pins(Config(gpio="rpigpio"))
