"""For drawing on the big screen. It loads pygame, so import it only from drawing code.

Lengths are canvas units: the screen's short side is 1080.
"""

from pi_app.display.big.choice_looks import caption_width, draw_caption
from pi_app.display.big.choices import are_keys
from pi_app.display.big.hints import draw_hints
from pi_app.display.big.layouts import (
    MARGIN,
    draw_line,
    draw_middle,
    draw_panel_edges,
    draw_prompt,
    draw_warning,
    prompt_can_lend,
    split_for_board,
)
from pi_app.display.big.marks import cross_out, ring_found, ring_revealed, spotlight
from pi_app.display.big.motion import between, eased, towards
from pi_app.display.big.plan import FLOOR, draw_badge, draw_boards, point_at
from pi_app.display.big.scores import draw_scores
from pi_app.display.big.spare_room import widened_rows, width_wanted
from pi_app.display.big.stage_painter import BoardPainter, StagePainter
from pi_app.display.drawing.box import Box, Point
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.easel import Easel
from pi_app.display.drawing.icons import POINTER, ROOM_SIGNS, TICK, path, polar, ring, spiky, turned
from pi_app.display.drawing.palette import (
    CORAL,
    DUSK,
    GLASS,
    HONEY,
    INK,
    MIST,
    PAPER,
    ROOM_COLOURS,
    SHADE,
    WATER,
    WHITE,
)
from pi_app.display.drawing.pictures import Pictures
from pi_app.display.drawing.still import still
from pi_app.display.drawing.surfaces import Size, rasterised, round_corners

__all__ = [
    "CORAL",
    "DUSK",
    "FLOOR",
    "GLASS",
    "HONEY",
    "INK",
    "MARGIN",
    "MIST",
    "PAPER",
    "POINTER",
    "ROOM_COLOURS",
    "ROOM_SIGNS",
    "SHADE",
    "TICK",
    "WATER",
    "WHITE",
    "BoardPainter",
    "Box",
    "Canvas",
    "Easel",
    "Pictures",
    "Point",
    "Size",
    "StagePainter",
    "are_keys",
    "between",
    "caption_width",
    "cross_out",
    "draw_badge",
    "draw_boards",
    "draw_caption",
    "draw_hints",
    "draw_line",
    "draw_middle",
    "draw_panel_edges",
    "draw_prompt",
    "draw_scores",
    "draw_warning",
    "eased",
    "path",
    "point_at",
    "polar",
    "prompt_can_lend",
    "rasterised",
    "ring",
    "ring_found",
    "ring_revealed",
    "round_corners",
    "spiky",
    "split_for_board",
    "spotlight",
    "still",
    "towards",
    "turned",
    "widened_rows",
    "width_wanted",
]
