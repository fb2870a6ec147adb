"""The colours and strokes that the steps' pictures share."""

from hardware.enclosure.paper.marks import Stroke

CARD, THIN, PAPER, BOX = "#e3c08d", "#f1e6cf", "#ffffff", "#c9d8e6"
DARK, GREEN, BLUE, RED, METAL = "#40372e", "#8fcf9a", "#6f9be8", "#ee6a5f", "#d5d5d5"
WIRE, TIE, FOLDED = Stroke("#d9480f", 3), Stroke("#111111", 3), Stroke("#a67c3d", 6)
