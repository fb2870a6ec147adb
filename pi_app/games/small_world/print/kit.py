"""Small World's part of the print kit."""

from functools import partial

from pi_app.games.small_world.print import fleet, how_to, tower, waterway
from pi_app.games.small_world.print.boards import boards, paint_scene
from pi_app.games.small_world.print.deck import world_cards
from pi_app.games.small_world.print.stands import stands
from pi_app.plugin.printing import (
    COVER_WIDTH,
    Booklet,
    KitOrder,
    KitPart,
    Pen,
    card_pages,
    folded,
    impose,
    whole_page,
)

_COVER_SCENES = ("jungle", "harbour", "fair", "ice")
_MAKING = {
    "Waterway": (
        "Lay the four long pieces and the four bends in a square, with matching signs side by "
        "side, and tape them underneath. Round a cabinet, leave them loose and clear of the "
        "turning boards."
    ),
    "Boats and clock tower": (
        "Fold each like a tent, and glue its two feet together underneath. Cut out the wheel and "
        "fix it with a split pin, so that the arrowhead on the roof points at a number. With "
        "no pin, lay the wheel flat and move a button from number to number."
    ),
    "Score trays": "Snip the four short solid lines, fold the walls up and glue the corners.",
    "Board stands": (
        "Cut out both slits, fold the stand into a V and push a board into the slits. The "
        "cabinet has bases of its own."
    ),
}
_CREDIT = (
    "It's a Small World is its owner's trade mark. The scenes, waterway and mix of cards are "
    "Buzztower's own, with none of that game's art or text, and are not endorsed by its owner."
)


def kit_part(order: KitOrder) -> KitPart:
    _, gallery, single_sided = order
    scene_boards = [folded(board) if single_sided else board for board in boards()]
    deck = world_cards(gallery)
    return KitPart(
        how_to=[whole_page("It's a Small World", partial(how_to.paint, gallery))],
        booklets=[
            Booklet(
                "boards",
                "Four two-sided scene boards",
                impose("Small World scene boards", scene_boards),
            ),
            Booklet(
                "cards",
                f"{len(deck)} cards (not needed with the cabinet)",
                card_pages("Small World cards", deck, single_sided=single_sided),
            ),
        ],
        pieces={
            "Small World waterway": [*waterway.reaches(), *waterway.bends()],
            "Small World tower": [tower.tower(), tower.wheel(), *stands()],
            "Trays, boats": [*fleet.trays(), *fleet.boats()],
        },
        pieces_are="waterway, boats, tower, trays",
        making=_MAKING,
        credit=_CREDIT,
        cover=[partial(_paint_cover, name) for name in _COVER_SCENES],
    )


def _paint_cover(name: str, pen: Pen) -> None:
    paint_scene(pen, name, COVER_WIDTH)
