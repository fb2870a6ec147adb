"""Tells the table how to lay the printed tiles, after a start, resume or undo."""

from functools import partial

from pi_app.games.pictureka.rules.board import PLACE_COUNT, START, Arrangement
from pi_app.games.pictureka.rules.dealer import deal_of
from pi_app.games.pictureka.stage.views import TilePlan
from pi_app.games.pictureka.steps.pick_tiles import PLACE_NAMES
from pi_app.games.pictureka.steps.sitting import PicturekaSitting
from pi_app.games.pictureka.steps.verdict_menu import yes_and_no
from pi_app.plugin import FixedMenu, Hint, Notice, Speech, Step, View, shown, spoken

_DONE = (Hint("press", shown("done")),)


def laying_step(sitting: PicturekaSitting) -> Step | None:
    """The step that lays the tiles, unless they already lie as the game has them."""
    if sitting.laid is None:
        return _StillLaid(sitting) if sitting.record.latest else _lay_out_notice(sitting)
    if sitting.laid != deal_of(sitting.state).arrangement:
        return _relay_notice(sitting, sitting.laid)
    return None


def _take_as_laid(sitting: PicturekaSitting, laid: Arrangement) -> None:
    sitting.take_as_laid(laid)
    sitting.carry_on()


class _StillLaid(FixedMenu):
    """Asked on resuming, since the tiles may have been packed away."""

    wraps = False

    def __init__(self, sitting: PicturekaSitting) -> None:
        yes = partial(_take_as_laid, sitting, sitting.last_laid())
        items = yes_and_no(yes, lambda: sitting.host.go(_lay_out_notice(sitting)))
        super().__init__(sitting.host, spoken("Are the tiles still laid out?"), items)
        self.buzzers = sitting.everyone

    def speech(self) -> Speech:
        return (self.title,)


def _lay_out_notice(sitting: PicturekaSitting) -> Notice:
    every_place = TilePlan(frozenset(range(1, PLACE_COUNT + 1)))
    # Translators: "them" is the nine printed tiles, numbered 1 to 9, with sides A and B.
    view = View(
        shown("Lay them in rows, side A up"), every_place, shown("1 to 9"), _DONE, sitting.everyone
    )
    speech = (spoken("Lay out tiles one to nine in rows, with side A up. Then press."),)
    return Notice(sitting.host, view, speech, partial(_take_as_laid, sitting, START))


def _relay_notice(sitting: PicturekaSitting, laid: Arrangement) -> Notice:
    """The first tile that does not lie as the game has it."""
    wanted = deal_of(sitting.state).arrangement
    index = next(index for index, lying in enumerate(wanted) if lying != laid[index])
    lying = wanted[index]
    # Translators: "it" is a printed tile. "Upside down" is turned half round, not flipped over.
    line = shown("Put it here, upside down") if lying.rotated else shown("Put it here, upright")
    # Translators: a tile's number and side, as printed on it: "Tile 4B".
    side_a, side_b = shown("Tile {n}A", n=lying.tile), shown("Tile {n}B", n=lying.tile)
    view = View(
        line,
        figure=TilePlan(frozenset({index + 1})),
        big=side_b if lying.flipped else side_a,
        hints=_DONE,
        lamps=sitting.everyone,
    )
    done = partial(_take_as_laid, sitting, (*laid[:index], lying, *laid[index + 1 :]))
    speech = (
        # Translators: {n} is the tile's number, and {place} a place such as "top left".
        spoken("Put this tile back: {n}, {place}.", n=lying.tile, place=PLACE_NAMES[index]),
        spoken("Side B up.") if lying.flipped else spoken("Side A up."),
        # Translators: the tile lies turned half round.
        *[spoken("Upside down.")] * lying.rotated,
    )
    return Notice(sitting.host, view, speech, done, reminder=(*speech, spoken("Then press.")))
