"""The entry point of Pictureka! The rest is imported when it is chosen."""

from typing import Any

from pi_app.games.pictureka import ASSETS
from pi_app.games.pictureka.rules.moves import MOVES
from pi_app.games.pictureka.rules.setup import PicturekaSetup
from pi_app.plugin import Game, deferred, spoken

_HERE = "pi_app.games.pictureka"

PICTUREKA: Game[PicturekaSetup, Any] = Game(
    name="pictureka",
    # Translators: the game's name. Leave it as it is.
    title=spoken("Pictureka!"),
    picture="icon-search",
    setup_type=PicturekaSetup,
    moves=MOVES,
    referee=deferred(f"{_HERE}.lobby:referee_for"),
    new_setup=deferred(f"{_HERE}.lobby:new_setup"),
    sitting_type=deferred(f"{_HERE}.steps.flow:PicturekaFlow"),
    options=deferred(f"{_HERE}.lobby:options"),
    first_stage=deferred(f"{_HERE}.lobby:first_stage"),
    assets=ASSETS,
    bot=f"{_HERE}.bot:PicturekaBot",
    kit=f"{_HERE}.print.kit:kit_part",
    folder_reader=f"{_HERE}.family:TaskReader",
    phrases=f"{_HERE}.phrases:unmarked_phrases",
    team_count=lambda answers: 2 if answers.get("teams") else None,
    plays_alone=lambda answers: answers.get("cards") in ("screen", "printed"),
)
