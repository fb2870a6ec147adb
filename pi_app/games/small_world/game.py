"""The entry point of Small World. The rest is imported when it is chosen."""

from pathlib import Path
from typing import Any

from pi_app.games.small_world.rules.moves import MOVES
from pi_app.games.small_world.rules.setup import SmallWorldSetup
from pi_app.plugin import Game, deferred, spoken

_HERE = "pi_app.games.small_world"

SMALL_WORLD: Game[SmallWorldSetup, Any] = Game(
    name="small-world",
    # Translators: the game's name.
    title=spoken("Small World"),
    picture="icon-world",
    setup_type=SmallWorldSetup,
    moves=MOVES,
    referee=deferred(f"{_HERE}.lobby:referee_for"),
    new_setup=deferred(f"{_HERE}.lobby:new_setup"),
    sitting_type=deferred(f"{_HERE}.steps.flow:SmallWorldFlow"),
    options=deferred(f"{_HERE}.lobby:options"),
    first_stage=deferred(f"{_HERE}.lobby:first_stage"),
    assets=Path(__file__).with_name("assets"),
    bot=f"{_HERE}.bot:SmallWorldBot",
    kit=f"{_HERE}.print.kit:kit_part",
    board_art=f"{_HERE}.stage.scene_art:paint_board",
    phrases=f"{_HERE}.phrases:listed_phrases",
    team_count=lambda answers: 1 if answers.get("mode") == "gentle" else 2,
)
