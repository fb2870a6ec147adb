"""Shorthand for playing Hide and Peek at a table."""

from buzztower_hide_and_peek.race import Race
from buzztower_hide_and_peek.rules import PLACES

TITLE = "Hide and Peek"


def state_of(table):
    return table.daemon.host.sitting.state


def wait_until(table, condition):
    for _ in range(600):
        if condition():
            return
        table.wait(0.1)
    raise AssertionError(f"still at {table.view.line!r}")


def reach_race(table):
    wait_until(table, lambda: isinstance(table.daemon.host.step, Race))


def buzz(table, buzzer):
    reach_race(table)
    wait_until(table, lambda: buzzer in table.lit_lamps)
    table.tap(buzzer)


def peek(table, *, rightly):
    board = state_of(table).hiding[0].board
    table.choose(PLACES[board if rightly else board % 4 + 1].capitalize())
