"""Lays panels out on sheets, each grown by half the kerf so that it comes out at its true size."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hardware.enclosure.laser.joinery import Panel
from hardware.enclosure.laser.shapes import grown

_MARGIN, _GAP = 3.0, 2.0


class _Space(NamedTuple):
    x: float
    y: float
    width: float
    height: float


@dataclass
class Sheet:
    panels: list[Panel] = field(default_factory=list)

    @property
    def size(self) -> tuple[int, int]:
        """The size of the part of the sheet that is used."""
        width, height = (max(p.shape.bounds[axis] for p in self.panels) for axis in (2, 3))
        return math.ceil(round(width + _MARGIN, 3)), math.ceil(round(height + _MARGIN, 3))


def room_on(stock: tuple[int, int], kerf: float) -> tuple[float, float]:
    """The largest piece that a sheet gives. The kerf reaches further at a dovetail's corner."""
    width, height = (side - 2 * _MARGIN - 2 * kerf for side in stock)
    return width, height


def nest(panels: Iterable[Panel], stock: tuple[int, int], kerf: float) -> list[Sheet]:
    """Place the panels, largest first, each in the first space that fits either way round."""
    cut = [replace(panel, shape=grown(panel.shape, kerf / 2)) for panel in panels]
    whole = _Space(_MARGIN, _MARGIN, *(side - 2 * _MARGIN + _GAP for side in stock))
    sheets: list[tuple[Sheet, list[_Space]]] = []
    for panel in sorted(cut, key=lambda panel: -round(math.prod(_room_for(panel)))):
        if not any(_place(panel, *sheet) for sheet in sheets):
            sheets.append((Sheet(), [whole]))
            if not _place(panel, *sheets[-1]):
                raise ValueError(f"the {panel.name} is larger than a sheet")
    return [sheet for sheet, _ in sheets]


def _room_for(panel: Panel) -> tuple[float, float]:
    left, bottom, right, top = panel.shape.bounds
    return round(right - left + _GAP, 3), round(top - bottom + _GAP, 3)


def _place(panel: Panel, sheet: Sheet, spaces: list[_Space]) -> bool:
    across, up = _room_for(panel)
    for index, space in enumerate(spaces):
        for angle, width, height in ((0, across, up), (90, up, across)):
            if width <= space.width and height <= space.height:
                turned = panel.moved(0, 0, angle)
                left, bottom, _, _ = turned.shape.bounds
                sheet.panels.append(turned.moved(space.x - left, space.y - bottom))
                spaces[index : index + 1] = [
                    _Space(space.x, space.y + height, width, space.height - height),
                    _Space(space.x + width, space.y, space.width - width, space.height),
                ]
                return True
    return False
