"""The whole circuit, in the order in which it is built. Every table and picture follows from it."""

from dataclasses import replace

from wiring.config import Config
from wiring.guide.circuits.i2c import i2c_steps
from wiring.guide.circuits.sound import sound_facts
from wiring.guide.circuits.supplies import supply_steps
from wiring.guide.circuits.switch import switch_steps
from wiring.guide.drivers import facts_of
from wiring.guide_data.circuit import Subsystem
from wiring.guide_data.facts import BuildStep


def harness(config: Config) -> list[Subsystem]:
    """The subsystems that this cabinet has, with their links numbered right through."""
    numbered, number = [], 1
    for subsystem in _subsystems(wiring_steps(config)):
        numbered.append(replace(subsystem, first_number=number))
        number += len(subsystem.links)
    return numbered


def wiring_steps(config: Config) -> list[BuildStep]:
    *controls, servos = facts_of(config)
    steps = [step for facts in controls for step in facts.steps]
    steps += [*i2c_steps(config), *switch_steps(config), *servos.steps, *sound_facts(config).steps]
    return [*supply_steps(config, _subsystems(steps)), *steps]


def _subsystems(steps: list[BuildStep]) -> list[Subsystem]:
    return [step.subsystem for step in steps if step.subsystem]
