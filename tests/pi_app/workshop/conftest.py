import pytest

from hardware.mock import cabinet
from hardware.mock.clock import SimulatedLoop
from pi_app.testing import Table
from pi_app.workshop import config_file, menus, terminal_run
from pi_app.workshop.computer import Computer
from tests.pi_app.workshop.maker import Maker
from wiring.load import load_config


class Pi:
    """The files through which a Pi's kernel tells of its health."""

    def __init__(self, root):
        self.root = root
        self.computer = Computer(root)
        self.usb_devices = []
        self.write("sys/class/hwmon/hwmon0/name", b"cpu_thermal\n")
        self.write("sys/class/hwmon/hwmon1/name", b"rpi_volt\n")
        self.set_undervolted(False)
        self.set_i2c_hz(400_000)

    def write(self, name, data):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path

    def set_undervolted(self, is_low):
        self.write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", b"%d\n" % is_low)

    def set_i2c_hz(self, hertz):
        self.write("sys/bus/i2c/devices/i2c-1/of_node/clock-frequency", hertz.to_bytes(4, "big"))


@pytest.fixture(autouse=True)
def pi(tmp_path, monkeypatch):
    pi = Pi(tmp_path / "pi")
    for module in (menus, config_file):
        monkeypatch.setattr(module, "Computer", lambda: pi.computer)
    monkeypatch.setattr(pi.computer, "usb_devices", lambda: pi.usb_devices)
    return pi


@pytest.fixture
def own_computer(pi, tmp_path, monkeypatch):
    """No test may see this machine's config or devices."""

    def no_bus():
        raise PermissionError

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(config_file, "INSTALLED", pi.root / "cabinet.toml")
    monkeypatch.setattr(terminal_run, "Computer", lambda: pi.computer)
    monkeypatch.setattr(terminal_run, "Loop", SimulatedLoop)
    monkeypatch.setattr(terminal_run.i2c, "open_bus", no_bus)


@pytest.fixture
def inject(monkeypatch):
    def inject(fault):
        class Faulty(cabinet.MockCabinet):
            def __init__(self, *arguments, **options):
                super().__init__(*arguments, **options)
                fault(self)

        monkeypatch.setattr(cabinet, "MockCabinet", Faulty)

    return inject


@pytest.fixture
def maker(table):
    table.wait(4)  # the boards seat themselves
    return Maker(table)


@pytest.fixture
def maker_of(tmp_path):
    """Starts a cabinet from a config file, which is `maker.path`."""
    tables = []

    def start(text):
        path = tmp_path / "cabinet.toml"
        path.write_text(text)
        tables.append(table := Table(load_config(path)))
        table.daemon.host.config_path = path
        table.wait(0.5)
        maker = Maker(table)
        maker.path = path
        return maker

    yield start
    for table in tables:
        table.close()
