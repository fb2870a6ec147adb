"""What the enclosure adds to the guide. Its maker lives in `hardware`, which hands this in."""

from collections.abc import Sequence
from typing import NamedTuple

from wiring.guide.shopping import Item
from wiring.guide.sources import Source
from wiring.guide.steps import BuildStep


class CaseFile(NamedTuple):
    """An SVG or a PNG is shown in the guide; any other file is linked."""

    file: str  # relative to the guide's folder, with forward slashes
    title: str
    note: str = ""

    @property
    def is_picture(self) -> bool:
        return self.file.endswith((".svg", ".png"))


class Size(NamedTuple):
    """In `part`, backticks mark code."""

    part: str
    millimetres: str
    source: Source | None = None
    is_known: bool = False  # otherwise it is for the maker to measure


class Casework(NamedTuple):
    files: Sequence[CaseFile] = ()
    materials: Sequence[Item] = ()
    steps: Sequence[
        BuildStep
    ] = ()  # they follow the wiring, and come before the servos are calibrated
    sizes: Sequence[Size] = ()
