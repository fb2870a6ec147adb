"""Draws the card in play on the big screen."""

from collections.abc import Iterator
from typing import NamedTuple

from pi_app.games.pictureka.stage.figures import DECKS, draw_deck_shape
from pi_app.games.pictureka.stage.views import TileStage
from pi_app.plugin import Target, capitalised
from pi_app.plugin.screen import INK, PAPER, WHITE, Box, Canvas

_TYPE = 104
_SHARES = (0.99, 0.85, 0.7, 0.55, 0.45, 0.35)  # of the sign's size in English
_GOOD = 1.74  # the merit of, say, letters 0.9 as wide beside a sign 0.85 as large


class _Places(NamedTuple):
    band: Box
    face: Box
    sign: Box
    words: Box


def draw_task_card(canvas: Canvas[Target], plain: Box, card: Box, stage: TileStage) -> None:
    """The card in play: a blue one's picture, or else its task's sign and words.

    `plain` is the card as it would be in English, which gives the words their size.
    """
    colour = stage.colour or "blue"
    places = _best_places(canvas, plain, card, stage)[1]
    canvas.card(card, DECKS[colour], 30, WHITE, 6)
    draw_deck_shape(canvas, places.band.scaled(0.8), colour)
    canvas.panel(places.face, PAPER, 16)
    if stage.target:
        canvas.picture(stage.target, places.face.inset(4))
        return
    if stage.sign:
        canvas.picture(stage.sign, places.sign.inset(8))
    task = canvas.translate(capitalised(stage.task))
    canvas.write(task, _english_places(plain, stage).words, _TYPE, INK, room=places.words)


def task_fits(canvas: Canvas[Target], plain: Box, card: Box, stage: TileStage) -> bool:
    """Whether the card holds the words at English's size, and a sign that is easy to see."""
    return _best_places(canvas, plain, card, stage)[0] >= _GOOD


def _best_places(
    canvas: Canvas[Target], plain: Box, card: Box, stage: TileStage
) -> tuple[float, _Places]:
    """With their merit, which weighs the width of the letters against the size of the sign."""
    english = _english_places(plain, stage)
    if stage.target or canvas.pictures.gallery.language == "en":
        return _GOOD, english
    task = canvas.translate(capitalised(stage.task))
    size = canvas.type_size(task, english.words, _TYPE)
    candidates = list(_roomier_places(english, card))
    best = 0.0, max((places for _, places in candidates), key=lambda p: p.words.w * p.words.h)
    for share, places in candidates:
        narrowing = canvas.narrowing(task, places.words, size)
        if narrowing and (merit := narrowing + share) > best[0]:
            best = merit, places
        if narrowing == 1:
            break
    return best


def _english_places(card: Box, stage: TileStage) -> _Places:
    band, face = card.inset(18).cut_left(min(96, card.w / 7), 12)
    side = min(face.h, face.w * 0.42) if _is_wide(face) else face.h * 0.58
    return _divided(band, face, side * bool(stage.sign), 12, is_stacked=not _is_wide(face))


def _roomier_places(english: _Places, card: Box) -> Iterator[tuple[float, _Places]]:
    """Other ways to lay out a card that may have grown, each with its share of English's sign."""
    is_wide, inside = _is_wide(english.face), card.inset(12)
    side = english.sign.w if is_wide else english.sign.h
    band, face = card.inset(18).cut_left(english.band.w, 12)
    yield 1, _divided(band, face, side, 12, is_stacked=not is_wide)
    # The margins give way first. An upright card has height to spare, but no width.
    band, face = (inside.cut_left if is_wide else inside.cut_top)(english.band.w * 0.6, 6)
    for share in _SHARES:
        if is_wide:
            yield share, _divided(band, face, side * share, 6, is_stacked=False)
        yield share, _divided(band, face, side * share, 6, is_stacked=True)


def _divided(band: Box, face: Box, sign_side: float, margin: float, *, is_stacked: bool) -> _Places:
    sign, words = face.cut_top(sign_side) if is_stacked else face.cut_left(sign_side)
    return _Places(band, face, sign, Box.around(words.centre, words.w - 2 * margin, words.h - 24))


def _is_wide(face: Box) -> bool:
    return face.w > face.h * 1.3
