"""Hide and Peek as the lobby offers it. The entry point names this module's `Game`."""

from buzztower_hide_and_peek.rules import Buzz, GiveUp, Hide, Peek, PeekReferee, PeekSetup
from buzztower_hide_and_peek.sitting import PeekSitting
from buzztower_hide_and_peek.words import ASSETS
from pi_app.plugin import Game, OneOf, Picture, spoken

LEVEL = OneOf(
    "level",
    spoken("Level"),
    Picture("snail"),
    {"easy": spoken("Easy"), "tricky": spoken("Tricky")},
    figures={"tricky": Picture("dragon")},
)

HIDE_AND_PEEK = Game(
    name="hide-and-peek",
    title=spoken("Hide and Peek"),
    picture="ghost",
    setup_type=PeekSetup,
    moves=(Hide, Buzz, Peek, GiveUp),
    referee=lambda setup, gallery: PeekReferee(setup),
    new_setup=lambda host, entry: PeekSetup(players=entry.names, level=entry.answers["level"]),
    sitting_type=PeekSitting,
    options=lambda host, entry: [LEVEL],
    asks_who_starts=False,
    assets=ASSETS,
    # Named rather than imported, so that the daemon loads neither pygame nor ReportLab.
    bot="buzztower_hide_and_peek.bot:PeekBot",
    kit="buzztower_hide_and_peek.kit:kit_part",
    board_art="buzztower_hide_and_peek.painter:paint_board",
    phrases="buzztower_hide_and_peek.words:phrases",
)
