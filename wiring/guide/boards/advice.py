"""What a step says about the board, beside its picture."""

from itertools import groupby

from wiring.guide.boards.breadboard import Breadboard
from wiring.guide.boards.layout import Chip, Layout
from wiring.guide.boards.pictures import Progress
from wiring.guide.boards.stripboard import Stripboard

_BREADBOARD = (
    "Start with nothing in the breadboard. Lay it as in the picture, with 1 at the top and a on "
    "the left; if yours is lettered the other way, go by the picture. "
    "Hole c4 is where letter c meets number 4. Holes a to e of one number are joined "
    "inside, and so are f to j. A rail is a long line of joined holes beside a stripe, red for "
    "plus and blue for minus: go by the stripes if yours lie the other way round. Where a rail has "
    "no hole by the number given, take the nearest in the same half."
)
_SPLIT_RAILS = (
    "Some boards' rails are broken halfway, so a jumper steps over the middle of each rail that "
    "is used on both sides of it, with one end in each half."
)
_BUTTONS = (
    "Turn each button so that its legs stick out to the left and right: the table gives its two "
    "left holes, in letter d, and its right legs go in g. Lay the jumpers' slack to the left, "
    "where no hand will catch it."
)
_ADDED = "A row whose number ends in a letter is a wire from one hole of the board to another."
_STRIPBOARD = (
    "Hold the stripboard with its copper underneath and its strips running towards you, and mark "
    "the far left corner on both sides: that is hole a1. Letters count the strips, leaving out L "
    "and O, and numbers count the holes along them. Parts go in from the plain side."
)
_HEADER_PINS = (
    "Solder in a header pin wherever the picture has a black square: short end through the board, "
    "and held with tape, as it gets hot."
)


def advice(layout: Breadboard | Stripboard, progress: Progress) -> str:
    sentences = []
    if not progress.old:
        sentences += [_BREADBOARD] if isinstance(layout, Breadboard) else _first_cuts(layout)
    if any(placed.kind == "button" for placed in progress.new):
        sentences.append(_BUTTONS)
    added = [placed.ends for placed in progress.new if placed.joins]
    if added:
        sentences.append(_ADDED)
    if any(start.x == end.x and start.x not in layout.letters for start, end in added):
        sentences.append(_SPLIT_RAILS)
    return " ".join([*sentences, *(_chip(chip, layout) for chip in progress.new_chips)])


def _first_cuts(layout: Stripboard) -> list[str]:
    cuts = sorted(layout.cuts(), key=lambda hole: (hole.y, hole.x))
    if not cuts:
        return [_STRIPBOARD, _HEADER_PINS]
    rows = (", ".join(map(layout.short_name, row)) for _, row in groupby(cuts, lambda at: at.y))
    return [
        _STRIPBOARD,
        f"Before any soldering, make the cuts, {len(cuts)} in all: {'; '.join(rows)}. Push a wire "
        "through each of these holes to find it on the copper side, and twist the track cutter "
        "there until no copper is left across the strip.",
        _HEADER_PINS,
    ]


def _chip(chip: Chip, layout: Layout) -> str:
    first, ninth = chip.legs[0], chip.legs[8]
    legs = f"leg 1 in {layout.hole_name(first)} and leg 9 in {layout.hole_name(ninth)}"
    if isinstance(layout, Breadboard):
        return f"Press the {chip.name} in across the gap, with its notch at the top, {legs}."
    side = "left" if first.x < ninth.x else "right"
    return (
        f"Solder the {chip.name}'s socket in with its notch to the {side}, {legs}. "
        "Then press the chip in, with its notch the same way."
    )
