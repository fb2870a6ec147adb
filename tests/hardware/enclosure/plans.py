"""Plans across the whole range of `[enclosure]`: its extremes, and a seeded scatter between."""

import random
from typing import NamedTuple

import pytest

from hardware.enclosure.laser.materials import materials
from hardware.enclosure.laser.nesting import Sheet
from hardware.enclosure.laser.panels import trial
from hardware.enclosure.plan import Plan
from tests.wiring.cabinets import CABINETS, cabinet

RANGES = {
    "sheet_mm": (2, 6),
    "kerf_mm": (0, 0.5),
    "board_width_mm": (80, 300),
    "board_height_mm": (50, 250),
    "board_thickness_mm": (0.3, 6),
    "fit_mm": (0.05, 0.69),
    "button_mm": (24, 100),
}

FINGER = 12  # the room that one needs
LARGE_OLED = 'oled = {chip = "ssd1309", reset = 4}'


class Module(NamedTuple):
    lit: tuple[float, float]
    board: tuple[float, float]  # a large make of it


MODULES = {
    "ssd1306": Module((21.8, 10.9), (29, 33)),
    "sh1106": Module((29.5, 14.7), (36, 34)),
    "ssd1309": Module((55.01, 27.49), (73, 44)),
}


def plan(text="", **sizes):
    return Plan(cabinet("\n".join([text, *(f"enclosure.{k} = {v!r}" for k, v in sizes.items())])))


def _ends(end, **changes):
    return {key: limits[end] for key, limits in RANGES.items()} | changes


def _scattered(seed):
    chance = random.Random(seed)
    sizes = {key: round(chance.uniform(*limits), 2) for key, limits in RANGES.items()}
    sizes["button_hole_mm"] = round(chance.uniform(12, min(sizes["button_mm"] - 2, 90)), 1)
    sizes["bed_mm"] = [chance.randint(300, 700), chance.randint(200, 300)]
    return plan(list(CABINETS.values())[seed], servo=chance.choice(["sg90", "mg90s"]), **sizes)


PLANS = {
    "default": plan(),
    "small-bed": plan(LARGE_OLED, bed_mm=[200, 300]),
    "least": plan(CABINETS["zero-i2s"], **_ends(0, button_hole_mm=12)),
    "most": plan('oled.chip = "sh1106"', **_ends(1, button_hole_mm=90, fit_mm=1, servo="mg90s")),
    "cramped": plan(
        'buzzers = {driver = "bridge", count = 5}\nsound.output = "i2s"',
        **_ends(1, board_width_mm=80, board_height_mm=50, button_mm=24, button_hole_mm=22),
        circuit_board="breadboard",
        bed_mm=[300, 200],
    ),
    **{f"scattered-{name}": _scattered(seed) for seed, name in enumerate(CABINETS)},
}

every_plan = pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)


def overlap(one, other):
    """In cubic millimetres."""
    return (one ^ other).volume()


def listed(plan, note):
    """The line of the cabinet's materials that has this name, or whose note starts so."""
    items = materials(plan, [], Sheet(trial(plan)))
    return next(item for item in items if item.note.startswith(note) or item.part == note)
