"""Pictureka!'s tiles."""

from functools import partial

from pi_app.games.pictureka.rules.board import PLACE_COUNT
from pi_app.games.pictureka.tiles.tile_set import TileSet
from pi_app.plugin.printing import SOFT_INK, WHITE, Box, Pen, Piece

SIDE = 150
BORDER = 4
FACE = SIDE - 2 * BORDER


def tiles(tile_set: TileSet) -> list[Piece]:
    return [
        Piece(SIDE, SIDE, *(partial(_paint, tile_set, tile, flipped) for flipped in (False, True)))
        for tile in range(1, PLACE_COUNT + 1)
    ]


def _paint(tile_set: TileSet, tile: int, flipped: bool, pen: Pen) -> None:
    pen.ground(tile_set.tint(tile, flipped), SIDE, SIDE)
    with pen.at(BORDER, BORDER):
        for placed in tile_set.face(tile, flipped):
            pen.place(placed, FACE, FACE)
    pen.box(WHITE, Box(3, 3, 13, 8), 4, 0.3)
    pen.text(f"{tile}{'B' if flipped else 'A'}", 9.5, 7, 5.6)
    pen.text(f"Kit {tile_set.code}", SIDE - 4, SIDE - 4, 2.8, SOFT_INK, "right")
