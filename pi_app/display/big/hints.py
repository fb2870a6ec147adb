"""Draws what each gesture does on this screen."""

from collections.abc import Sequence
from typing import NamedTuple

from pi_app.display.big.spare_room import SNUG
from pi_app.display.drawing import icons
from pi_app.display.drawing.box import Box
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.lettering import ems
from pi_app.display.drawing.palette import CORAL, HONEY, INK, MIST, PAPER
from pi_app.display.drawing.still import still
from pi_app.display.drawing.translation import Translation, english_of
from pi_app.views.pointer import OnPrompt, Target
from pi_app.views.view import Hint, View
from pi_app.views.words import Text, fill, shown

HEIGHT = 64
GAP = 12
_VERBS = {
    # Translators: press your buzzer. What that does comes next: "Buzz: join". One short word.
    "press": shown("Buzz:"),
    # Translators: keep your buzzer down. What that does comes next: "Hold: leave".
    "hold": shown("Hold:"),
    # Translators: turn the knob. What that does comes next: "Turn: choose".
    "turn": shown("Turn:"),
    # Translators: click the knob. What that does comes next: "Push: OK".
    "click": shown("Push:"),
}
_TYPE = 0.54  # of a hint's height
_SMALLEST = 0.78  # hints shrink this far to share a row
_TALLEST = 83  # a pill with two lines
_TRIMMINGS = 1.8  # a pill's width without its words, in heights
_PILL = "#171340"


class _Worded(NamedTuple):
    hint: Hint
    verb: str  # in the present language

    def ems(self, *, is_stacked: bool) -> float:
        widths = ems(self.verb), ems(self.hint.meaning)
        return max(widths) if is_stacked else sum(widths)


def _rows(hints: Sequence[_Worded], width: float) -> list[list[_Worded]]:
    rows: list[list[_Worded]] = []
    for hint in hints:
        if rows and _width([*rows[-1], hint]) * HEIGHT * _SMALLEST <= width:
            rows[-1].append(hint)
        else:
            rows.append([hint])
    return rows


@still
def draw_hints(
    canvas: Canvas[Target], box: Box, hints: Sequence[Hint], *, has_button: bool = True
) -> Box:
    """Draw the hints along the foot of the box, and return the box that is left.

    With `has_button`, a touch on the hint for a click stands for that click.
    """
    is_one_row = box.h < 2 * HEIGHT and any(hint.buttons for hint in hints)
    worded = [_Worded(hint, _verb(canvas, hint)) for hint in hints]
    rise = 0.0
    for row in reversed([worded] if is_one_row else _rows(worded, box.w)):
        strip, box = box.cut_bottom(HEIGHT, GAP)
        if canvas.shows_hints:
            tall = _draw_row(canvas, strip.moved(0, -rise), row, has_button)
            rise += max(0, tall - HEIGHT) / 2
    return box


def _draw_row(
    canvas: Canvas[Target], strip: Box, row: Sequence[_Worded], has_button: bool
) -> float:
    """The type is English's size. Longer words stand under their verbs. Returns the height."""
    height = strip.fitted(_width(row)).h
    size, trimmings = height * _TYPE, (2.0 * len(row) - 0.2) * height
    room = (strip.w - trimmings) / size
    is_stacked = sum(each.ems(is_stacked=False) for each in row) * SNUG > room
    if is_stacked:  # there is no gap between the verb and its meaning
        trimmings -= 0.3 * height * len(row)
        room = (strip.w - trimmings) / size
    words = sum(each.ems(is_stacked=is_stacked) for each in row)
    narrowing = min(1, room / words)
    tall = min(size * 2.5, _TALLEST) if is_stacked else height
    strip = Box.around(strip.centre, trimmings + words * narrowing * size, tall)
    for each in row:
        width = each.ems(is_stacked=is_stacked) * narrowing * size
        pill, strip = strip.cut_left(width + (_TRIMMINGS - 0.3 * is_stacked) * height, height / 5)
        is_button = has_button and each.hint.gesture == "click"
        _draw_hint(canvas, pill, height, each, is_button)
    return tall


def draw_hold(canvas: Canvas[Target], view: View) -> None:
    """Draw a bar that fills while a buzzer is held, with what the hold will do."""
    hint = next((hint for hint in view.hints if hint.gesture == "hold"), None)
    if hint and view.held:
        bar = Box.around(canvas.box.at(0.5, 1), min(1200, canvas.box.w * 0.94), 110).moved(0, -62)
        canvas.panel(bar, _PILL, bar.h, PAPER, 6)
        inside = bar.inset(12)
        canvas.panel(inside.part(0, 0, view.held, 1), CORAL, inside.h)
        # Translators: while a buzzer is held. {meaning} is a hint, such as "leave" or "back".
        words = shown("Keep holding: {meaning}", meaning=hint.meaning)
        canvas.write(
            _around(canvas, words, english_of(hint.meaning)), inside.scaled(0.9), 56, PAPER
        )


def _width(row: Sequence[_Worded]) -> float:
    """In heights, and in English."""
    words = sum(ems(english_of(verb)) + ems(english_of(hint.meaning)) for hint, verb in row)
    return words * _TYPE + 2.0 * len(row) - 0.2


def _verb(canvas: Canvas[Target], hint: Hint) -> str:
    if not hint.buttons:
        return canvas.translate(_VERBS[hint.gesture])
    names = [button.name for button in hint.buttons]
    # Translators: {buttons} names buttons, and what they do comes next: "Blue/Orange: choose".
    words = shown("{buttons}:", buttons="/".join(names))
    return _around(canvas, words, "/".join(map(english_of, names)))


def _around(canvas: Canvas[Target], words: Text, english: str) -> str:
    """Translate a message whose one value is translated already, and was `english`."""
    translation = canvas.translate(words)
    if not isinstance(translation, Translation):
        return translation
    return Translation(translation, fill(words.message, dict.fromkeys(words.values, english)))


def _icon(hint: Hint) -> str:
    if not hint.buttons:
        return icons.GESTURES[hint.gesture]
    places = [button.place for button in hint.buttons if button.place is not None]
    return icons.handset(places) if places else icons.PAD


def _draw_hint(
    canvas: Canvas[Target], pill: Box, height: float, worded: _Worded, is_button: bool
) -> None:
    """A pill that is taller than `height` has two lines."""
    size, (hint, verb), is_stacked = height * _TYPE, worded, pill.h > height
    canvas.panel(pill, HONEY if is_button else _PILL, height * 0.36 if is_stacked else height)
    icon, rest = pill.moved(height * 0.18, 0).cut_left(height * 0.9, height * 0.08)
    canvas.icon(_icon(hint), icon.scaled(1 if hint.buttons else 0.86))
    if is_stacked:
        both = Box.around(rest.centre, rest.w, size * 2.32)
        words, rest = both._replace(w=rest.w - height * 0.32).cut_top(both.h / 2)
    else:
        share = ems(verb) / worded.ems(is_stacked=False)
        words, rest = rest.cut_left((pill.w - _TRIMMINGS * height) * share, height * 0.3)
        # Small type runs a little wide. A translation may be narrowed, and fills what it is given.
        is_translated = isinstance(verb, Translation)
        words = words._replace(w=words.w + height * (0.1 if is_translated else 0.2))
        rest = rest._replace(w=rest.w - height * 0.3 * is_translated)
    for text, place, colour in (
        (verb, words, "#654300" if is_button else MIST),
        (hint.meaning, rest, INK if is_button else PAPER),
    ):
        box = canvas.box if isinstance(text, Translation) else place  # its English fits as it is
        canvas.write(text, box, size, colour, "left", room=place)
    if is_button:
        canvas.spot(pill, OnPrompt())
