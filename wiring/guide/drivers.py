"""Collects the guide facts of a config's drivers."""

from typing import NamedTuple

from wiring.config import Config
from wiring.drivers.kinds import wiring_of
from wiring.guide_data.facts import GuideFacts


class CabinetFacts(NamedTuple):
    buzzers: GuideFacts
    lamps: GuideFacts
    knob: GuideFacts
    oled: GuideFacts
    servos: GuideFacts


def facts_of(config: Config) -> CabinetFacts:
    return CabinetFacts(*(driver.guide(config) for driver in wiring_of(config)))
