"""How a turn of Pictureka! ends."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from pi_app.engine.notice import Notice
from pi_app.engine.referee import Move
from pi_app.games.pictureka.rules.board import Find
from pi_app.games.pictureka.rules.moves import Verdict
from pi_app.games.pictureka.rules.state import Phase, State
from pi_app.games.pictureka.steps.table import PicturekaTable
from pi_app.games.pictureka.steps.tiles import PLACE_NAMES
from pi_app.views.cast import portrait
from pi_app.views.sounds import Effect
from pi_app.views.view import Hint, Picture, TileStage, View
from pi_app.views.words import Speech, spoken

RESULT_SECONDS = 2.2
REVEAL_SECONDS = 5.0  # on the screen, where all the answers show at once
ANSWER_SECONDS = 2.2  # on printed tiles, where they are named one by one
ANSWERS_NAMED = 6


def settle(table: PicturekaTable, move: Move) -> None:
    """Play a move that may end the turn. If it does, show how before the next begins."""
    before = table.state
    stage = _revealed(table, is_won=move == Verdict(success=True))
    table.play(move)
    if table.turn.number == before.turn.number:
        if move == Verdict(success=False):
            table.host.sound(Effect.MISS)
        table.carry_on()
        return
    view, speech = _outcome(table, before, move)
    table.host.sound(Effect.WIN if view.mood == "cheer" else Effect.MISS)
    answers = stage.revealed if stage else ()
    named = (
        answers[:ANSWERS_NAMED] if table.setup.printed and not table.record.standing.over else ()
    )
    seconds = REVEAL_SECONDS if answers and not table.setup.printed else RESULT_SECONDS
    view = replace(view, stage=stage, hints=(Hint("press", "go on"),), lamps=_next_lamps(table))
    if isinstance(move, Verdict):
        view = replace(view, scores=table.scoreboard(featured=before.turn.seat))
    then = partial(_name_answers, table, stage, named)
    table.host.go(Notice(table.host, view, speech, then, seconds=seconds))


def _next_lamps(table: PicturekaTable) -> frozenset[int]:
    return table.everyone if table.turn.phase is Phase.OVER else table.lamps


def _revealed(table: PicturekaTable, *, is_won: bool) -> TileStage | None:
    """The board with the answers that nobody pointed at, as it stands before the card goes."""
    stage = table.stage(show_target=table.turn.colour == "blue")
    if stage is None or table.dealer is None:
        return None
    answers = tuple(find for find in table.dealer.answers(table.state) if find not in stage.found)
    if is_won and table.turn.colour == "blue":
        return replace(stage, found=answers)
    return stage if is_won and stage.found else replace(stage, revealed=answers)


def _outcome(table: PicturekaTable, before: State, move: Move) -> tuple[View, Speech]:
    seat = before.turn.seat
    name, figure = table.name_of(seat), portrait(table.buzzers_of(seat))
    score = table.state.scores[seat - 1]
    line = f"{score} of {table.setup.wins} wins"
    if score > before.scores[seat - 1]:
        return View(line, figure, f"{name} +1", mood="cheer"), (spoken("Well done,"), name)
    if score < before.scores[seat - 1]:
        return View(line, figure, f"{name} –1"), (spoken("Good try! One win goes back."),)
    if isinstance(move, Verdict) and before.turn.phase is Phase.SEARCH:
        return View(line, figure, "Good try"), (spoken("Good try!"),)
    return View("On to the next card", Picture("icon-peek"), "No score"), (
        spoken("Nobody scores."),
    )


def _name_answers(table: PicturekaTable, stage: TileStage | None, finds: Sequence[Find]) -> None:
    if not finds:
        table.carry_on()
        return
    host, find = table.host, finds[0]
    label, place = host.gallery.label(find.picture), PLACE_NAMES[find.place - 1]
    hints = (Hint("press", "go on"),)
    view = View(label, Picture(find.picture), place.capitalize(), hints, table.lamps, stage=stage)
    next_answer = partial(_name_answers, table, stage, finds[1:])
    host.go(
        Notice(
            host, view, (label, place), table.carry_on, seconds=ANSWER_SECONDS, later=next_answer
        )
    )
