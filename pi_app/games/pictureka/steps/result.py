"""How a turn of Pictureka! ends."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from pi_app.games.pictureka.rules.board import Find
from pi_app.games.pictureka.rules.moves import Verdict
from pi_app.games.pictureka.rules.state import Phase, State
from pi_app.games.pictureka.stage.views import TileStage
from pi_app.games.pictureka.steps.pick_tiles import PLACE_NAMES
from pi_app.games.pictureka.steps.sitting import PicturekaSitting
from pi_app.plugin import Effect, Hint, Move, Notice, Picture, Speech, View, spoken

RESULT_SECONDS = 2.2
REVEAL_SECONDS = 5.0  # on the screen, where all the answers show at once
ANSWER_SECONDS = 2.2  # on printed tiles, where they are named one by one
ANSWERS_NAMED = 6


def settle(sitting: PicturekaSitting, move: Move) -> None:
    """Play a move that may end the turn. If it does, show how before the next begins."""
    before = sitting.state
    stage = _revealed(sitting, is_won=move == Verdict(success=True))
    sitting.play(move)
    if sitting.turn.number == before.turn.number:
        if move == Verdict(success=False):
            sitting.host.sound(Effect.MISS)
        sitting.carry_on()
        return
    view, speech = _outcome(sitting, before, move)
    sitting.host.sound(Effect.WIN if view.mood == "cheer" else Effect.MISS)
    answers = stage.revealed if stage else ()
    named = (
        answers[:ANSWERS_NAMED]
        if sitting.setup.printed and not sitting.record.standing.over
        else ()
    )
    seconds = REVEAL_SECONDS if answers and not sitting.setup.printed else RESULT_SECONDS
    view = replace(view, stage=stage, hints=(Hint("press", "go on"),), lamps=_next_lamps(sitting))
    if isinstance(move, Verdict):
        view = replace(view, scores=sitting.scoreboard(featured=before.turn.seat))
    then = partial(_name_answers, sitting, stage, named)
    sitting.host.go(Notice(sitting.host, view, speech, then, seconds=seconds))


def _next_lamps(sitting: PicturekaSitting) -> frozenset[int]:
    return sitting.everyone if sitting.turn.phase is Phase.OVER else sitting.lamps


def _revealed(sitting: PicturekaSitting, *, is_won: bool) -> TileStage | None:
    """The board with the answers that nobody pointed at, as it stands before the card goes."""
    stage = sitting.stage(show_target=sitting.turn.colour == "blue")
    if stage is None or sitting.dealer is None:
        return None
    answers = tuple(
        find for find in sitting.dealer.answers(sitting.state) if find not in stage.found
    )
    if is_won and sitting.turn.colour == "blue":
        return replace(stage, found=answers)
    return stage if is_won and stage.found else replace(stage, revealed=answers)


def _outcome(sitting: PicturekaSitting, before: State, move: Move) -> tuple[View, Speech]:
    seat = before.turn.seat
    name, figure = sitting.name_of(seat), sitting.portrait_of(seat)
    score = sitting.state.scores[seat - 1]
    line = f"{score} of {sitting.setup.wins} wins"
    if score > before.scores[seat - 1]:
        return View(line, figure, f"{name} +1", mood="cheer"), (spoken("Well done,"), name)
    if score < before.scores[seat - 1]:
        return View(line, figure, f"{name} –1"), (spoken("Good try! One win goes back."),)
    if isinstance(move, Verdict) and before.turn.phase is Phase.SEARCH:
        return View(line, figure, "Good try"), (spoken("Good try!"),)
    return View("On to the next card", Picture("icon-peek"), "No score"), (
        spoken("Nobody scores."),
    )


def _name_answers(
    sitting: PicturekaSitting, stage: TileStage | None, finds: Sequence[Find]
) -> None:
    if not finds:
        sitting.carry_on()
        return
    host, find = sitting.host, finds[0]
    label, place = host.gallery.label(find.picture), PLACE_NAMES[find.place - 1]
    hints = (Hint("press", "go on"),)
    view = View(label, Picture(find.picture), place.capitalize(), hints, sitting.lamps, stage=stage)
    next_answer = partial(_name_answers, sitting, stage, finds[1:])
    host.go(
        Notice(
            host, view, (label, place), sitting.carry_on, seconds=ANSWER_SECONDS, later=next_answer
        )
    )
