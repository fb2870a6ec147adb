"""Places a config on the ladder of builds, and finds what it keeps from the rung below."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wiring.builds import BUILDS, build_config
from wiring.config import Config
from wiring.drivers.kinds import wiring_of
from wiring.guide.harness import harness
from wiring.guide.shopping.order import Order, order_for
from wiring.guide_data.facts import Item
from wiring.summary import summary

_CASES = {"laser": "laser-cut", "paper": "card, from paper templates", "none": "none"}


class Climb(NamedTuple):
    """The way up from the build `below`."""

    below: str
    changes: list[tuple[str, str, str]]  # a part, as it was, and as it is
    kept: dict[Item, int]  # how many of each line the maker has already
    spare: list[Item]  # parts of the build below that this one has no line for
    extra_price: float


def build_name(config: Config) -> str:
    """The build that this config is, whatever its model of Pi. Empty if it is none of them."""
    alike = replace(config, pi="4") if config.pi != "none" else config
    return next((name for name in BUILDS if features(build_config(name)) == features(alike)), "")


def rung_below(config: Config) -> str:
    """The highest build that is simpler than this one. Empty if none is."""
    drivers = wiring_of(config)
    if not harness(config):
        return "" if "none" in (config.enclosure.kind, config.pi) else "usb"
    if config.enclosure.kind == "laser":
        return "shoebox"
    is_beyond_breadboard = drivers.servos.is_fitted or drivers.lamps.is_wired
    return "breadboard" if config.enclosure.kind == "paper" or is_beyond_breadboard else "usb"


def features(config: Config) -> dict[str, str]:
    """The config's summary, with what only a maker needs to know."""
    found = dict(summary(config))
    if config.pi == "none" and config.sound.output != "none":
        found["Sound"] = "the computer's"
    if not wiring_of(config).buzzers.is_on_usb:
        found["Buttons"] = config.enclosure.buttons
    if harness(config):
        found["Circuit"] = f"on a {config.enclosure.circuit_board}"
    return found | {"Enclosure": _CASES[config.enclosure.kind]}


def climb(config: Config, order: Order, below_materials: Sequence[Item]) -> Climb | None:
    """`below_materials` are those of the enclosure of the rung below."""
    if not (below := rung_below(config)):
        return None
    earlier = order_for(build_config(below), below_materials)
    owned = [item for item in earlier.items if item.kind != "consumable"]
    stock = {item.identity: item.quantity for item in owned}
    kept = {
        item: min(item.quantity, stock[item.identity])
        for item in order.items
        if item.identity in stock
    }
    wanted = {item.identity for item in kept}
    spare = [item for item in owned if item.kind == "part" and item.identity not in wanted]
    extra = sum(item.price * (1 - kept.get(item, 0) / item.quantity) for item in order.items)
    return Climb(below, list(_changes(build_config(below), config)), kept, spare, extra)


def _changes(earlier: Config, config: Config) -> Iterator[tuple[str, str, str]]:
    old, new = features(earlier), features(config)
    for part in new | old:
        if old.get(part) != new.get(part):
            yield part, old.get(part, "none"), new.get(part, "none")
