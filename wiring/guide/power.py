"""The power budget: what draws how much, from which supply."""

from collections.abc import Iterator

from wiring.config import Config
from wiring.guide.circuits.sound import sound_facts
from wiring.guide.drivers import facts_of
from wiring.guide.pi_models import PI_MODELS
from wiring.guide.sockets import uses_hdmi
from wiring.guide_data import sources
from wiring.guide_data.facts import Budget, Load
from wiring.header import MODELS

_USB_PORT_MA = 500


def budgets(config: Config) -> list[Budget]:
    if config.pi == "none":
        loads = list(_cabinet_loads(config))
        basis = f"{_USB_PORT_MA} mA is only an allowance: look your computer's port up, or measure."
        found = [Budget("The computer's USB port", _USB_PORT_MA, loads, basis)]
    else:
        loads = [*_pi_loads(config), *_cabinet_loads(config)]
        source = sources.PI5_POWER if config.pi == "5" else sources.PI_POWER
        basis = "This is the supply that its makers advise."
        found = [Budget("The Pi's supply", PI_MODELS[config.pi].supply_ma, loads, basis, source)]
    return found + [supply for facts in facts_of(config) for supply in facts.supplies]


def _pi_loads(config: Config) -> Iterator[Load]:
    name, typical = f"Raspberry {MODELS[config.pi]}", PI_MODELS[config.pi].typical_ma
    if config.pi == "5":
        yield Load(name, 1, typical, "Typical, as reported; more when busy")
    else:
        yield Load(name, 1, typical, "Typical; more when busy", sources.PI_POWER, is_known=True)
    if uses_hdmi(config):
        yield Load("HDMI", 1, 50, "Typical", sources.PI_POWER, is_known=True)


def _cabinet_loads(config: Config) -> Iterator[Load]:
    facts = facts_of(config)
    yield from (*facts.oled.loads, *facts.servos.loads, *sound_facts(config).loads)
    if config.uses_bridge:
        yield Load("Arduino Nano", 1, 50, "With its lights")
    yield from (*facts.lamps.loads, *facts.buzzers.loads, *facts.knob.loads)
