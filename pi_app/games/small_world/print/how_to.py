"""The page that teaches It's a Small World."""

from functools import partial

from pi_app.games.small_world.print import deck, fleet, signs, waterway
from pi_app.games.small_world.rules.world import CLOCK, DECK, FLIPS, ROOMS, WATERWAY
from pi_app.plugin import Gallery
from pi_app.plugin.content import INK
from pi_app.plugin.printing import (
    AREA_WIDTH,
    CARD_MIDDLE,
    HUES,
    WHITE,
    Box,
    Pen,
    paint_section,
    paint_title,
)

_SET_UP = (
    "Join the waterway into a ring and stand the boards in an X inside it. The sign beside a "
    "side's number shows which room it faces at the start.\n"
    "The team with the smallest player goes first, from the grey space in the {0} room. The "
    "other boat takes the grey space in the {1} room. Set the wheel to 1.\n"
    "Shuffle the cards and deal four to each team. Replace any Clock Tower card, and shuffle it "
    "back in.\n"
    "With the cabinet, put each board on the base with its number and leave the cards in the "
    "box: it deals, turns the boards and scores. Tell it a scene by the badge in its corner."
)
_TURN = (
    "Sail one space along the arrows and draw as many cards as it shows. Before or after you "
    "sail, play as many cards as you can, and keep the rest. Each card in your tray is a point."
)
_CARDS = (
    (
        "Picture",
        "Can you find it in the four scenes of your boat's room? Point to it and put the card "
        "in your tray. A wrong guess costs nothing.",
    ),
    (
        "Clock Tower",
        "As soon as you draw one, turn the wheel clockwise to the next number. The card goes in "
        "your tray.",
    ),
    (
        "Flip",
        "Turn that many different boards round, and put the card in your tray. You may peek "
        "into nearby rooms first.",
    ),
)
_WINNING = (
    "When the wheel shows 6, the stars, finish that turn and stop. The fuller tray wins. On a "
    "tie, more Clock Tower cards wins; if that ties too, you all win."
)
_OTHER_WAYS = (
    "End at 5, the sunset, or at 7, the sleepy moon. For the gentle game, share one boat and "
    "try to score 20 cards together before the end."
)


def paint(gallery: Gallery, pen: Pen) -> None:
    hue = HUES["teal"]
    strapline = "Sail from room to room and spot your cards · two teams, or all together"
    paint_title(pen, "How to play It's a Small World", strapline, hue)
    pen.art(partial(fleet.boat, 1), 166, 13, 20)
    with pen.at(37, 69, scale=74 / (waterway.LENGTH + 2 * waterway.DEPTH)):
        _paint_table(pen)
    starts = [ROOMS[space.room - 1] for space in WATERWAY if space.is_grey]
    paint_section(pen, "Set up", _SET_UP.format(*starts), Box(80, 31, 100, 0))
    paint_section(pen, "On your turn", _TURN, Box(0, 110, AREA_WIDTH, 0))
    examples = (DECK[0], CLOCK, list(FLIPS)[1])
    for column, (card, words) in enumerate(zip(examples, _CARDS, strict=True)):
        with pen.at(61 * column, 131):
            pen.box("#f3f2f6", Box(0, 0, 58, 77), 4)
            with pen.at(29 - 0.72 * CARD_MIDDLE, 1.5, scale=0.72):
                deck.front_of(card, gallery)(pen)
            paint_section(pen, *words, Box(3.5, 43.5, 52, 0), hue.dark)
    paint_section(pen, "Winning", _WINNING, Box(0, 214, 86, 0))
    paint_section(pen, "Other ways to play", _OTHER_WAYS, Box(94, 214, 86, 0))


def _paint_table(pen: Pen) -> None:
    """The set-up from above, full size, about its middle."""
    half, depth = waterway.LENGTH / 2, waterway.DEPTH
    for room, name in enumerate(ROOMS):
        # A room is drawn at the bottom, as its players see it, and turned to its place.
        with pen.at(0, 0, 180 + 90 * room):
            pen.polygon(HUES[name].pale, (0, 0), (half, half), (-half, half))
            with pen.at(-half, half), pen.clipped(Box(0, 0, 2 * half, depth)):
                waterway.paint_reach(room, pen)
            with pen.at(-half - depth, half), pen.clipped(Box(0, 0, depth, depth)):
                waterway.paint_bend(room, pen)
    for room, name in enumerate(ROOMS):
        turn = 90 * room
        with pen.at(0, 0, turn):
            with pen.at(0, -92, -turn):
                pen.art(signs.ROOM_SIGNS[name], 0, 0, 36)
            pen.line(INK, 5, (10, -10), (half - 4, 4 - half))
            with pen.at(46, -74, -turn):
                pen.text(f"{room + 1}A", 0, 0, 17)
            with pen.at(74, -44, -turn):
                pen.text(f"{room + 1}B", 0, 0, 17)
    pen.disc(WHITE, 0, 0, 6)
