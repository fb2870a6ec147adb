"""Draws the cabinet in characters."""

import unicodedata
from collections.abc import Callable, Iterator

from rich import box
from rich.align import Align
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from hardware.inputs.events import BUZZERS
from pi_app.content.gallery import Gallery
from pi_app.display.drawing.dots import HEIGHT, WIDTH
from pi_app.display.drawing.palette import BUZZERS as COLOURS
from pi_app.display.drawn_figure import DrawnFigure
from pi_app.engine.errors import GAME_ERRORS, describe_error
from pi_app.simulator.glance import Glance, is_number_dial, parts_of
from pi_app.views.cast import name_of
from pi_app.views.view import Figure, Hint, Score, View
from pi_app.views.words import shown

HOLD_KEYS = "qwerty"  # each lies under its buzzer's digit

_WORDS_ROWS = 6
_FULL_WIDTH = 80
_BRAILLE_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
# Translators: the terminal simulator's keys, and what each does. At most 80 characters.
_KEYS = shown("1-6 buzz   Q-Y hold a buzzer   arrows turn   Enter click   Esc menu   X quit")

Translate = Callable[[str], str]


def text_cabinet(
    glance: Glance, columns: int, rows: int, *, ascii_only: bool, gallery: Gallery | None = None
) -> RenderableType:
    """As large an OLED as there is room for, if any, over the same prompt in words.

    `gallery` puts the cabinet's own words into the view's language.
    """
    game, language = glance.view.game, glance.view.language
    translate = (gallery or Gallery()).for_game(game).in_language(language).translate
    lines = [
        _prompt(glance.view, translate),
        _hints(glance.view, translate),
        _scores(glance.view),
        _squeezed(_buzzers(glance, translate), columns),
        _squeezed(_boards(glance, translate), columns),
        _spaced((translate(_KEYS), "dim")),
    ]
    for line in lines:
        # A long translation takes another row, for which the last lines may have to make way.
        line.no_wrap, line.overflow = columns < _FULL_WIDTH, "crop"
        line.pad_right(not line)  # an empty line keeps its row, so nothing jumps
        if ascii_only:
            line.plain = "".join(map(_in_ascii, line.plain))
    parts: list[RenderableType] = list(lines)
    spare = rows - _WORDS_ROWS - 2
    for advice in parts_of(glance.advice):
        parts.append(_spaced((advice, "bold red")))
        spare -= len(advice) // columns + 1
    if not ascii_only and columns >= WIDTH // 2 + 2 and spare >= HEIGHT // 4:
        is_roomy = columns >= WIDTH + 2 and spare >= HEIGHT // 2
        picture = "\n".join((_blocks if is_roomy else _braille)(glance.dots))
        glow = "bright_cyan" if glance.contrast > 64 else "cyan"
        oled = Text(picture, f"{glow} on black", no_wrap=True)
        parts.insert(0, Panel(oled, box.ROUNDED, padding=0, expand=False, border_style="red"))
    return Group(*map(Align.center, parts))


def _in_ascii(character: str) -> str:
    """A letter loses its accent. Each character stays one, so that the styles keep their places."""
    bare = unicodedata.normalize("NFKD", character.replace("–", "-"))[0]
    return bare if bare.isascii() else "?"


def _blocks(dots: bytes) -> Iterator[str]:
    """Two dots to a character."""
    for top in range(0, len(dots), 2 * WIDTH):
        pairs = zip(dots[top : top + WIDTH], dots[top + WIDTH : top + 2 * WIDTH], strict=True)
        yield "".join(" ▀▄█"[bool(upper) + 2 * bool(lower)] for upper, lower in pairs)


def _braille(dots: bytes) -> Iterator[str]:
    """Eight dots to a character."""

    def cell(corner: int) -> str:
        bits = (
            bit
            for down, pair in enumerate(_BRAILLE_BITS)
            for across, bit in enumerate(pair)
            if dots[corner + down * WIDTH + across]
        )
        return chr(0x2800 + sum(bits))

    for top in range(0, len(dots), 4 * WIDTH):
        yield "".join(map(cell, range(top, top + WIDTH, 2)))


def _spaced(*pieces: tuple[str, str], gap: str = "  ") -> Text:
    """Styled pieces. A family's own words can't steer the terminal."""
    return Text(gap).join(
        Text("".join(c if c.isprintable() else " " for c in words), style)
        for words, style in pieces
        if words
    )


def _squeezed(pieces: list[tuple[str, str]], columns: int) -> Text:
    """Spaced out if there is room, and otherwise close together, as longer languages need."""
    roomy = _spaced(*pieces)
    if roomy.cell_len <= columns:
        return roomy
    return _spaced(*((words.rstrip(), style) for words, style in pieces), gap=" ")


def _prompt(view: View, translate: Translate) -> Text:
    is_list = len(view.choices) > 2 and not is_number_dial(view)
    # Translators: the place in a list: "(2 of 7)".
    place = shown("({number} of {total})", number=view.chosen + 1, total=len(view.choices))
    return _spaced(
        (view.line, "bold"),
        (view.big, "bold yellow"),
        ("" if view.choices else translate(_words_for(view.figure)), ""),
        (translate(place) if is_list else "", "dim"),
        (f"{view.countdown.left} s" if view.countdown else "", "bold"),
        (f"! {view.warning}" if view.warning else "", "bold red"),
    )


def _words_for(figure: Figure | None) -> str:
    try:
        words = figure.words() if isinstance(figure, DrawnFigure) else ""
        return words if isinstance(words, str) else str(words)
    except GAME_ERRORS as error:
        return describe_error(error)


def _hints(view: View, translate: Translate) -> Text:
    keys = {
        "press": "1-6",
        "hold": "Q-Y",
        # Translators: the keyboard's arrow keys.
        "turn": translate(shown("arrows", context="key")),
        "click": translate(shown("Enter", context="key")),
    }
    if len(view.lamps) == 1:
        [buzzer] = view.lamps
        keys |= {"press": str(buzzer), "hold": HOLD_KEYS[buzzer - 1].upper()}
    if view.buttons and view.buttons.kind == "buzz":
        # Translators: a handset's big red button, and keeping it pressed.
        red, held = shown("Red", context="button"), shown("Hold red")
        keys |= {"press": translate(red), "hold": translate(held)}

    def control(hint: Hint) -> str:
        return "/".join(button.name for button in hint.buttons) or keys[hint.gesture]

    return _spaced(*((f"[{control(hint)}] {hint.meaning}", "green") for hint in view.hints))


def _scores(view: View) -> Text:
    def card(score: Score) -> tuple[str, str]:
        points = "" if score.points is None else f" {score.points}"
        return f"{'>' * score.is_up}{score.name}{points}", "bold" * score.is_up

    return _spaced(*map(card, view.scores))


def _buzzers(glance: Glance, translate: Translate) -> list[tuple[str, str]]:
    def buzzer(number: int) -> tuple[str, str]:
        is_lit = number in glance.lit
        style = f"#000000 on {COLOURS[number - 1]}" if is_lit else "dim"
        pushed = " underline" * (BUZZERS[number - 1] in glance.pushed)
        return f"({'*' if is_lit else ' '}) {number} {translate(name_of(number))} ", style + pushed

    return list(map(buzzer, range(1, glance.buzzers + 1)))


def _boards(glance: Glance, translate: Translate) -> list[tuple[str, str]]:
    def board(number: int, angle: float) -> tuple[str, str]:
        side = 0 if angle < 2 else 1 if angle > 178 else 2
        states = list(map(translate, _states_of_board(number)))
        words = states[side].ljust(max(map(len, states)))  # so that nothing jumps
        line = "/-\\|"[round(angle / 45 + 2 * (number - 1)) % 4]  # as it lies, from above
        return f"{line} {words}", "bold yellow" if side == 2 else ""

    return [board(*each) for each in enumerate(glance.angles, start=1)]


def _states_of_board(number: int) -> tuple[str, str, str]:
    return (
        # Translators: an upright scene board shows its front. At most 16 characters.
        shown("Board {number} home", number=number),
        # Translators: an upright scene board shows its back. At most 16 characters.
        shown("Board {number} flipped", number=number),
        # Translators: an upright scene board is turning round. At most 16 characters.
        shown("Board {number} turning", number=number),
    )
