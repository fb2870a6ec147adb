"""The race for a blue card."""

from functools import partial

from pi_app.games.pictureka.rules.moves import LONGEST_MS, Buzz, Skip
from pi_app.games.pictureka.stage.views import Deck
from pi_app.games.pictureka.steps.cards import card_notice
from pi_app.games.pictureka.steps.claim import Claim
from pi_app.games.pictureka.steps.result import settle
from pi_app.games.pictureka.steps.sitting import PicturekaSitting
from pi_app.games.pictureka.steps.starting_gate import StartingGate
from pi_app.plugin import (
    BUZZER_NUMBERS,
    Choice,
    Effect,
    Hint,
    Notice,
    OnChoice,
    Picture,
    Press,
    Speech,
    Step,
    Target,
    View,
    call_of,
    finish,
    spoken,
)

BEAT_SECONDS = 0.7
VOID_SECONDS = 2.5


def blue_card_step(sitting: PicturekaSitting) -> Step:
    if sitting.dealer or sitting.turn.out:
        return GetSet(sitting)
    return card_notice(sitting, "blue", lambda: sitting.host.go(GetSet(sitting)))


def count_down(sitting: PicturekaSitting) -> None:
    """Count down to the race. A dealt game goes by `carry_on`, which may wait for the screen."""
    if sitting.dealer:
        sitting.carry_on()
    else:
        sitting.host.go(GetSet(sitting))


class GetSet(Step):
    """The countdown. It is shorter when the buzzers reopen after a wrong claim."""

    is_guarded = False

    def __init__(self, sitting: PicturekaSitting) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self._beats = 2 if sitting.turn.out else 3
        self._gate = StartingGate(sitting)

    def view(self) -> View:
        line = f"Hands off! Then {'find it' if self._sitting.dealer else 'show the card'}"
        return View(line, Deck("blue"), str(self._beats))

    def speech(self) -> Speech:
        return (spoken("Not that one.") if self._sitting.turn.out else spoken("Get ready!"),)

    def enter(self) -> None:
        self.host.sound(Effect.BEEP)
        self.host.after(BEAT_SECONDS, self._beat)

    def after_pause(self) -> Step | None:
        return None if self._sitting.dealer else GetSet(self._sitting)

    def on_press(self, buzzer: int, press: Press) -> None:
        self._gate.admits(buzzer, press.time_us)

    def _beat(self) -> None:
        self._beats -= 1
        if self._beats:
            self.enter()
        else:
            self.host.go(Race(self._sitting, self._gate))


class Race(Step):
    is_guarded = False

    def __init__(self, sitting: PicturekaSitting, gate: StartingGate) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self._gate = gate

    def view(self) -> View:
        target = self._sitting.subject
        return View(
            self.host.gallery.label(target) if target else "Find it, then buzz",
            figure=Picture(target) if target else Deck("blue"),
            big="Find!" if target else "Go!",
            hints=(Hint("press", "found it"), Hint("click", "skip")),
            lamps=self._gate.open_buzzers(self.host.now_us()),
            choices=(Choice("Skip", Picture("icon-skip")),),
            stage=self._sitting.stage(show_target=True),
        )

    def speech(self) -> Speech:
        target = self._sitting.subject
        return (spoken("Find the"), self.host.gallery.label(target)) if target else ()

    def enter(self) -> None:
        self._gate.arm(self.host.entered_us)
        self.host.sound(Effect.GO)
        self._light_lamps_as_they_open()

    def after_pause(self) -> Step | None:
        return None if self._sitting.dealer else GetSet(self._sitting)

    def on_press(self, buzzer: int, press: Press) -> None:
        sitting = self._sitting
        if not self._gate.admits(buzzer, press.time_us):
            self._light_lamps_as_they_open()
        elif press.doubtful or self.host.lost_until_us > self._gate.armed_us:
            view = View("A signal was lost", Picture("icon-warning"), "No race")
            again = partial(count_down, sitting)
            speech = (spoken("That race doesn't count. Again!"),)
            self.host.go(Notice(self.host, view, speech, again, seconds=VOID_SECONDS))
        else:
            self._declare(press)

    def on_click(self) -> None:
        settle(self._sitting, Skip())

    def on_point(self, target: Target) -> None:
        if isinstance(target, OnChoice):
            self.on_click()

    def _declare(self, first: Press) -> None:
        sitting, gate = self._sitting, self._gate
        winner, tied = finish(
            first, lambda tie: gate.admits(BUZZER_NUMBERS[tie.input], tie.time_us)
        )
        buzzer = BUZZER_NUMBERS[winner.input]
        seat = gate.seats[buzzer]
        self.host.light(frozenset(sitting.buzzers_of(seat)))
        self.host.sound(call_of(buzzer))
        sitting.play(Buzz(seat, min(LONGEST_MS, (winner.time_us - gate.armed_us) // 1000)))
        is_dead_heat = any(gate.seats[BUZZER_NUMBERS[tie.input]] != seat for tie in tied)
        self.host.go(Claim(sitting, gate, winner.time_us, is_dead_heat=is_dead_heat))

    def _light_lamps_as_they_open(self) -> None:
        for seconds in self._gate.waits(self.host.now_us()):
            self.host.after(seconds, lambda: None)
