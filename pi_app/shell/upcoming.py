"""Asks a game for the stage that it will open on, for the big screen to paint ahead."""

from collections.abc import Callable
from typing import Any

from pi_app.engine.checks import expect
from pi_app.engine.game import AnyGame, NotReady
from pi_app.engine.referee import Setup
from pi_app.views.view import Stage, Upcoming


def upcoming_of(game: AnyGame, setup: Callable[[], Setup], state: Any = None) -> Upcoming | None:
    """`setup` is called only for a game that has a `first_stage`. `state` is a saved game's."""
    if game.first_stage is None:
        return None
    try:
        stage = game.first_stage(setup(), state)
    except NotReady:
        return None
    expect(stage, Stage | None, "what a game's first_stage() returns")
    return Upcoming(game.name, stage) if stage else None
