"""The race for a blue card."""

from functools import partial

from msgspec.structs import replace

from pi_app.games.pictureka.rules.moves import LONGEST_MS, Buzz, Skip
from pi_app.games.pictureka.stage.views import Deck
from pi_app.games.pictureka.steps.cards import CardNotice
from pi_app.games.pictureka.steps.claim import Claim
from pi_app.games.pictureka.steps.clues import CLUE_SECONDS, Clue, clues_to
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
    OnTile,
    Picture,
    PlayTimer,
    Press,
    Question,
    Speech,
    Step,
    Target,
    View,
    call_of,
    finish,
    microseconds,
    shown,
    spoken,
)

BEAT_SECONDS = 0.7
VOID_SECONDS = 2.5
NUDGE_SECONDS = 2.0


def blue_card_step(sitting: PicturekaSitting) -> Step:
    if sitting.dealer or sitting.turn.out:
        return GetSet(sitting)
    return CardNotice(sitting, "blue", lambda: sitting.host.go(GetSet(sitting)))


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
        if self._sitting.dealer:
            # Translators: nobody may buzz during the countdown. "It" is the picture to find.
            line = shown("Hands off! Then find it")
        else:
            # Translators: nobody may buzz during the countdown.
            line = shown("Hands off! Then show the card")
        return View(line, Deck("blue"), str(self._beats))

    def speech(self) -> Speech:
        # Translators: the countdown starts. "Again!" is after a wrong answer.
        return (spoken("Again!") if self._sitting.turn.out else spoken("Get ready!"),)

    def reminder(self) -> Speech:
        return ()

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
    """The first buzz claims the card. One who plays alone races the timer."""

    is_guarded = False

    def __init__(self, sitting: PicturekaSitting, gate: StartingGate) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self._gate = gate
        self._clues = _clues_for(sitting)
        self._nudge_ends_us = 0  # of the reminder to buzz before touching
        self._timer: PlayTimer | None = None
        if sitting.state.is_alone:
            seconds = sitting.setup.seconds_for(sitting.turn.seat)
            run_out = partial(settle, sitting, Skip(), is_time_up=True)
            self._timer = PlayTimer(sitting, total=seconds, when_over=run_out)

    def view(self) -> View:
        sitting, target = self._sitting, self._sitting.subject
        clue = self._clues[sitting.clues_given - 1] if sitting.clues_given else None
        # Translators: the race for one picture starts.
        big = clue.words if clue else shown("Find!") if target else shown("Go!")
        return View(
            self.host.gallery.label(target) if target else shown("Find it, then buzz"),
            figure=Picture(target) if target else Deck("blue"),
            # Translators: press the buzzer before you touch the picture.
            big=shown("Buzz first") if self._is_nudging else big,
            # Translators: hints: I have found the picture; skip this card.
            hints=(Hint("press", shown("found it")), Hint("click", shown("skip"))),
            lamps=self._gate.open_buzzers(self.host.now_us()),
            choices=(Choice(shown("Skip"), Picture("icon-skip")),),
            countdown=self._timer.countdown() if self._timer else None,
            stage=sitting.stage(show_target=True, clue=clue.places if clue else frozenset()),
        )

    def speech(self) -> Speech:
        target = self._sitting.subject
        return (self.host.gallery.label(target),) if target else ()

    def reminder(self) -> Speech:
        # Translators: {thing} is a picture's label, which brings its own article.
        order = tuple(spoken("Find the {thing}.", thing=label) for label in self.speech())
        if self._clues and self._sitting.clues_given == 0:
            return order  # a clue is about to come
        how = spoken("Buzz when you see it. If nobody can, click the knob to skip it.")
        return *order, how

    def touch_ready_us(self) -> int:
        return self._nudge_ends_us

    def enter(self) -> None:
        self._gate.arm(self.host.entered_us)
        self.host.sound(Effect.GO)
        self._light_lamps_as_they_open()
        if self._timer:
            self._timer.start()
        self._wait_for_clue()

    def leave(self) -> None:
        if self._timer:
            self._timer.stop()

    def after_pause(self) -> Step | None:
        return None if self._sitting.dealer else GetSet(self._sitting)

    def on_press(self, buzzer: int, press: Press) -> None:
        sitting = self._sitting
        if not self._gate.admits(buzzer, press.time_us):
            self._light_lamps_as_they_open()
        elif press.doubtful or self.host.lost_until_us > self._gate.armed_us:
            # Translators: a buzzer's signal was lost, so this race does not count.
            view = View(shown("A signal was lost"), Picture("icon-warning"), shown("No race"))
            again = partial(count_down, sitting)
            speech = (spoken("That race doesn't count. Again!"),)
            self.host.go(Notice(self.host, view, speech, again, seconds=VOID_SECONDS))
        else:
            self._declare(press)

    def on_click(self) -> None:
        self.host.go(AskToSkip(self._sitting))

    def on_point(self, target: Target) -> None:
        if isinstance(target, OnChoice):
            self.on_click()
        elif isinstance(target, OnTile) and target.picture and not self._is_nudging:
            # For any picture: were it only for the right one, a guesser could sweep the board.
            # Translators: press the buzzer before you touch the picture.
            self.host.say(spoken("Buzz first!"))
            self._nudge_ends_us = self.host.now_us() + microseconds(NUDGE_SECONDS)
            self.host.after(NUDGE_SECONDS, lambda: None)  # to take the words down

    @property
    def _is_nudging(self) -> bool:
        return self.host.now_us() < self._nudge_ends_us

    def _wait_for_clue(self) -> None:
        if (given := self._sitting.clues_given) < len(self._clues):
            self.host.after(CLUE_SECONDS[given], self._give_clue)

    def _give_clue(self) -> None:
        self.host.say(*self._clues[self._sitting.clues_given].speech)
        self._sitting.clues_given += 1
        self._wait_for_clue()

    def _declare(self, first: Press) -> None:
        sitting, gate = self._sitting, self._gate
        winner, tied = finish(first, self._admits) if first.alongside else (first, ())
        buzzer = BUZZER_NUMBERS[winner.input]
        self.host.light(gate.lamps[buzzer])
        seat = gate.seats[buzzer]
        self.host.sound(call_of(buzzer))
        reaction_ms = min(LONGEST_MS, (winner.time_us - gate.armed_us) // 1000)
        sitting.play(Buzz(seat, reaction_ms, within_ms=winner.interval_us // 1000))
        is_dead_heat = any(gate.seats[BUZZER_NUMBERS[tie.input]] != seat for tie in tied)
        self.host.go(Claim(sitting, gate, winner, is_dead_heat=is_dead_heat))

    def _admits(self, press: Press) -> bool:
        return self._gate.admits(BUZZER_NUMBERS[press.input], press.time_us)

    def _light_lamps_as_they_open(self) -> None:
        for seconds in self._gate.waits(self.host.now_us()):
            self.host.after(seconds, lambda: None)


class AskToSkip(Question):
    """The tiles are covered meanwhile, and No starts the race again from its countdown."""

    def __init__(self, sitting: PicturekaSitting) -> None:
        self._sitting = sitting
        skip, self._race_on = partial(settle, sitting, Skip()), partial(count_down, sitting)
        super().__init__(sitting.host, spoken("Skip this card?"), skip, self._race_on)

    def view(self) -> View:
        sitting = self._sitting
        stage = sitting.stage(show_target=True)
        return replace(
            super().view(),
            # Translators: "race on" is a hint: go back to the race.
            hints=(
                Hint("turn", shown("choose")),
                Hint("click", shown("OK")),
                Hint("press", shown("race on")),
            ),
            lamps=frozenset(StartingGate(sitting).seats),
            stage=stage and replace(stage, is_covered=True),
        )

    def reminder(self) -> Speech:
        return self.title, spoken("To keep looking, press your buzzer.")

    def on_press(self, buzzer: int, press: Press) -> None:
        if buzzer in self.view().lamps:
            self._race_on()

    def on_knob_hold(self) -> None:
        self.host.open_menu()


def _clues_for(sitting: PicturekaSitting) -> tuple[Clue, ...]:
    """The cabinet can't see the box's cards, so it has none for those."""
    answers = sitting.dealer.answers(sitting.state) if sitting.dealer else ()
    return clues_to(answers[0].place) if answers else ()
