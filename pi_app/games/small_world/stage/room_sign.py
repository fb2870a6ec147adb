"""Draws the sign that names the room in view."""

from pi_app.games.small_world.names import room_name
from pi_app.games.small_world.stage.views import RoomStage
from pi_app.plugin import Target, shown
from pi_app.plugin.screen import HONEY, INK, ROOM_COLOURS, ROOM_SIGNS, Box, Canvas

# Translators: a small sign over the neighbouring room that a team is looking into, by its colour.
_PEEKS = (shown("Peek: yellow"), shown("Peek: blue"), shown("Peek: pink"), shown("Peek: green"))


def draw_room_name(canvas: Canvas[Target], pill: Box, stage: RoomStage) -> None:
    if stage.winners is not None:
        canvas.panel(pill, HONEY, pill.h)
        # Translators: a small sign over the boats' parade, which ends the game.
        canvas.write(canvas.translate(shown("Parade!")), pill.scaled(0.9), pill.h * 0.56, INK)
        return
    canvas.panel(pill, ROOM_COLOURS[stage.room - 1], pill.h)
    sign, words = pill.inset(7).moved(8, 0).cut_left(pill.h - 14, 4)
    canvas.icon(ROOM_SIGNS[stage.room - 1], sign)
    text = room_name(stage.room) if stage.boat_room == stage.room else _PEEKS[stage.room - 1]
    canvas.write(canvas.translate(text), words.part(0, 0, 0.92, 1), pill.h * 0.56, INK)
