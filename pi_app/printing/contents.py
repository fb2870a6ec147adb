"""Everything that is in the box."""

from functools import partial

from pi_app.content.gallery import Gallery
from pi_app.games.pictureka.print import how_to as pictureka_how_to
from pi_app.games.pictureka.print.dice import dice
from pi_app.games.pictureka.print.task_cards import task_cards
from pi_app.games.pictureka.print.tiles import tiles
from pi_app.games.pictureka.print.tokens import tokens
from pi_app.games.pictureka.rules.board import COLOURS
from pi_app.games.pictureka.tiles.tile_set import TileSet
from pi_app.games.small_world.print import fleet, tower, waterway
from pi_app.games.small_world.print import how_to as world_how_to
from pi_app.games.small_world.print.boards import boards
from pi_app.games.small_world.print.deck import world_cards
from pi_app.games.small_world.print.stands import stands
from pi_app.printing import start_here
from pi_app.printing.alignment import alignment_pages
from pi_app.printing.badges import badges
from pi_app.printing.booklet import Booklet
from pi_app.printing.cards import card_pages
from pi_app.printing.layout import folded, impose, separated, whole_page
from pi_app.printing.pen import Point


def booklets(
    tile_set: TileSet, gallery: Gallery, *, single_sided: bool, back_shift: Point
) -> list[Booklet]:
    test_sheet = alignment_pages(tile_set.code, back_shift, single_sided=single_sided)
    how_to = [
        whole_page("Pictureka!", partial(pictureka_how_to.paint, tile_set, gallery)),
        whole_page("It's a Small World", partial(world_how_to.paint, gallery)),
    ]
    listed = [
        Booklet("2-printer-test", "A check of size and alignment", test_sheet, "paper"),
        Booklet("3-how-to-play", "A page for each game", how_to, "paper"),
        *_pictureka(tile_set, gallery, single_sided=single_sided),
        *_small_world(gallery, single_sided=single_sided),
        _pieces(),
    ]
    guide = [
        whole_page("Start here", partial(start_here.paint_cover, tile_set.code, listed)),
        whole_page("Start here", partial(start_here.paint_making, single_sided=single_sided)),
    ]
    return [Booklet("1-start-here", "The kit code and instructions", guide, "paper"), *listed]


def _pictureka(tile_set: TileSet, gallery: Gallery, *, single_sided: bool) -> list[Booklet]:
    squares = tiles(tile_set)
    if single_sided:
        squares = [side for tile in squares for side in separated(tile)]
    decks = {colour: task_cards(colour, tile_set, gallery) for colour in COLOURS}
    card_count = sum(map(len, decks.values()))
    return [
        Booklet("4-pictureka-tiles", "Nine two-sided tiles", impose("Pictureka! tiles", squares)),
        Booklet(
            "5-pictureka-cards",
            f"{card_count} cards (not needed with the cabinet)",
            [
                page
                for colour, deck in decks.items()
                for page in card_pages(
                    f"Pictureka! {colour} cards", deck, single_sided=single_sided
                )
            ],
        ),
        Booklet(
            "6-pictureka-dice",
            "Dice and stars (not needed with the cabinet)",
            impose("Pictureka! dice and stars", [*dice(), tokens()]),
        ),
    ]


def _small_world(gallery: Gallery, *, single_sided: bool) -> list[Booklet]:
    scene_boards = [folded(board) if single_sided else board for board in boards()]
    deck = world_cards(gallery)
    return [
        Booklet(
            "7-small-world-boards",
            "Four two-sided scene boards",
            impose("Small World scene boards", scene_boards),
        ),
        Booklet(
            "8-small-world-cards",
            f"{len(deck)} cards (not needed with the cabinet)",
            card_pages("Small World cards", deck, single_sided=single_sided),
        ),
    ]


def _pieces() -> Booklet:
    return Booklet(
        "9-pieces",
        "Waterway, boats, tower, trays, buzzer badges",
        [
            *impose("Small World waterway", [*waterway.reaches(), *waterway.bends()]),
            *impose("Small World tower", [tower.tower(), tower.wheel(), *stands()]),
            *impose("Trays, boats and buzzer badges", [*fleet.trays(), *fleet.boats(), *badges()]),
        ],
    )
