"""The simulator's real USB devices, with mocks in the computer's place."""

import threading

import pytest
from click.testing import CliRunner
from msgspec.structs import replace
from rich.console import Console

from hardware.mock.usb import MockBuzz, MockKeyboard, MockUsb
from hardware.usb.access import allow_buzz_command
from pi_app import simulator
from pi_app.commands.demo import demo
from pi_app.commands.sim import sim
from pi_app.simulator import handsets as handsets_module
from pi_app.simulator.glance import glance_at
from pi_app.simulator.handsets import Handsets
from pi_app.simulator.simulation import Simulation
from pi_app.simulator.text_cabinet import text_cabinet
from pi_app.views.buttons import HANDSET
from tests.pi_app.cabinet.configs import KEYS
from wiring.config import Config, Sound


@pytest.fixture
def usb(table):
    return MockUsb(table.loop, Config())


def look_for(table, usb, config=None):
    handsets = Handsets(table.loop, config or Config(), table.daemon, usb.system())
    table.wait(0.5)
    return handsets


def strike(table, device, button):
    device.press(button)
    table.wait(1)


def in_terminal(table, advice=""):
    console = Console(width=300, color_system=None)
    with console.capture() as capture:
        glance = glance_at(table.cabinet, table.view, advice=advice)
        console.print(text_cabinet(glance, 300, 24, ascii_only=True))
    return capture.get()


def test_with_no_set_nothing_is_opened_or_changed(table, usb):
    usb.plug(MockKeyboard(table.loop))
    before = table.view
    handsets = look_for(table, usb)
    assert (usb.kernel.opened, table.faults, handsets.advice) == ([], [], "")
    assert table.view == before


def test_two_sets_play_beside_the_keyboard_and_the_hints_follow(table, usb):
    first = usb.plug(MockBuzz(table.loop))
    handsets = look_for(table, usb)
    assert (table.view.buttons, table.faults) == (HANDSET, [])
    assert "[Blue/Orange] choose  [Red] play  [Yellow] menu" in in_terminal(table)
    second = usb.plug(MockBuzz(table.loop))
    table.wait(0.5)
    strike(table, first, "red2")
    strike(table, second, "red2")
    table.tap(3)
    assert [score.name for score in table.view.scores] == ["Owl", "Frog", "Bee"]
    handsets.light({1, 5})
    table.wait(0.1)
    assert (first.lit, second.lit) == ({1}, {1})
    usb.unplug(first)
    usb.unplug(second)
    table.wait(0.5)
    assert table.view.buttons is None


def test_a_missing_rule_is_named_with_its_command_until_it_is_added(table, usb):
    usb.kernel.is_permitted = False
    device = usb.plug(MockBuzz(table.loop))
    handsets = look_for(table, usb)
    assert allow_buzz_command() in map(str.strip, in_terminal(table, handsets.advice).splitlines())
    usb.unplug(device)
    usb.kernel.is_permitted = True
    usb.plug(device)
    table.wait(0.5)
    assert (handsets.advice, table.view.buttons) == ("", HANDSET)


def test_a_chosen_keyboard_is_kept_from_the_window_and_no_other_is_opened(table):
    usb = MockUsb(table.loop, KEYS)
    [encoder] = usb.devices
    usb.plug(MockKeyboard(table.loop, "046d:c31c"))
    look_for(table, usb, KEYS)
    assert usb.kernel.opened == [encoder]
    assert usb.kernel.nodes[encoder].grabber is not None
    strike(table, encoder, "key-b")
    assert [score.name for score in table.view.scores] == ["Owl"]
    assert table.view.screen_lamps


def test_a_running_simulation_lights_a_set_and_puts_it_out(monkeypatch):
    config = Config(sound=Sound("none"))
    simulation = Simulation(config, data=None, seed=1, when_started=None, uses_usb=True)
    usb, changed = MockUsb(simulation.loop, config), threading.Event()
    device = usb.plug(MockBuzz(simulation.loop))
    monkeypatch.setattr(handsets_module, "real_system", lambda loop: usb.system())
    device.lamps[1].when_driven = changed.set

    def wait_for(lit):
        while device.lit != lit:
            assert changed.wait(30)
            changed.clear()

    with simulation.running(None, lambda: None):
        wait_for({1, 2, 3, 4})
        simulation.loop.call_later(0.5, lambda: device.press("red2"))
        wait_for({1, 3, 4})
    assert not device.lit


@pytest.mark.parametrize(
    ("command", "arguments", "uses_usb"),
    [(sim, [], True), (sim, ["--no-usb"], False), (demo, ["pictureka"], False)],
)
def test_only_sim_looks_for_real_devices(monkeypatch, command, arguments, uses_usb):
    asked = []
    monkeypatch.setattr(simulator, "simulate", lambda *_, **how: asked.append(how.get("uses_usb")))
    CliRunner().invoke(command, arguments, env={"BUZZTOWER_NO_USB": None})
    assert list(map(bool, asked)) == [uses_usb]


def test_a_config_for_usb_keeps_the_simulated_lamps_and_advises_on_its_missing_device(monkeypatch):
    config, advised = replace(KEYS, sound=Sound("none")), threading.Event()
    simulation = Simulation(config, data=None, seed=1, when_started=None, uses_usb=True)
    usb = MockUsb(simulation.loop, Config())
    monkeypatch.setattr(handsets_module, "real_system", lambda loop: usb.system())
    simulation.when_changed = lambda: simulation.glance.advice and advised.set()
    with simulation.running(None, lambda: None):
        assert advised.wait(30)
    assert simulation.glance.lit == set(range(1, config.buzzers.count + 1))
