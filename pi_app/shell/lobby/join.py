"""The step where players join a game."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec

from hardware.inputs.events import Press
from pi_app.engine.burst import Burst
from pi_app.engine.checks import checked_speech, expect, expect_each
from pi_app.engine.errors import words_of_error
from pi_app.engine.game import AnyGame, Entry, NotReady
from pi_app.engine.menu import Item, Menu, back_item
from pi_app.engine.options import Option
from pi_app.engine.referee import Setup
from pi_app.shell.lobby.remembered import RememberedAnswers
from pi_app.shell.sittings import Sittings
from pi_app.shell.upcoming import upcoming_of
from pi_app.views.cast import animal_of, line_up, name_of, portrait, team_name_of
from pi_app.views.sounds import Effect, call_of
from pi_app.views.view import Choice, Hint, Picture, Score, Upcoming, View
from pi_app.views.words import Speech, shown, spoken

TOGETHER_SECONDS = 0.4  # those who join this close are greeted together
DOUBLE_TAP_SECONDS = 0.8  # one buzzer's presses this close are one tap


class Join(Menu):
    """A press joins, another changes team, a hold leaves. The knob sets the options."""

    wraps = False
    is_guarded = False  # those who slap together all join

    def __init__(self, sittings: Sittings, game: AnyGame) -> None:
        super().__init__(sittings.host)
        self._sittings = sittings
        self._game_host = sittings.host.open_game(game)
        self.game = game
        self.party = sittings.party
        self._newcomers: set[int] = set()  # whose joining press is still down, or only repeated
        self._taps: dict[int, Burst] = defaultdict(lambda: Burst(DOUBLE_TAP_SECONDS))
        self._joining = Burst(TOGETHER_SECONDS)
        self._just_joined: list[int] = []
        self._remembered = RememberedAnswers(sittings.store, game.name, sittings.games)
        self._answers = self._remembered.own()
        self._complaint = ""
        self._settle()
        sittings.host.upcoming = self._upcoming  # also while an option is being set

    def items(self) -> Sequence[Item]:
        items = [self._start_item(), *map(self._option_item, self.options)]
        if len(self.entry.seats) > 1 and self.game.asks_who_starts:
            buzzers = self.entry.seats[self.entry.first - 1]
            name = self.entry.names[self.entry.first - 1]
            # Translators: an option: which player has the first turn. A name is said after it.
            label = spoken("Who starts")
            items.append(Item(label, portrait(buzzers), self._pass_start, name, (label, name)))
        return [*items, back_item(self.host.open_lobby)]

    def hints(self) -> tuple[Hint, ...]:
        if self.chosen:
            return super().hints()
        # Translators: a hint: a press joins the game, and another changes team. Keep it short.
        hints = [Hint("press", shown("join/swap") if self._team_count == 2 else shown("join"))]
        if self._has_enough_players:
            # Translators: hints, a short word each: leave the game; see the options; start playing.
            hints += [
                Hint("hold", shown("leave")),
                Hint("turn", shown("options")),
                Hint("click", shown("start")),
            ]
        else:
            hints.append(Hint("turn", shown("options")))
        return tuple(hints)

    def view(self) -> View:
        buzzers = range(1, self.host.buzzer_count + 1)
        lamps = frozenset(b for b in buzzers if b not in self.party or self._team_count == 2)
        seats = enumerate(zip(self.entry.names, self.entry.seats, strict=True), start=1)
        scores = tuple(
            Score(name, tuple(map(animal_of, seat)), None, is_up=number == self.entry.first)
            for number, (name, seat) in seats
        )
        start, *others = self.items()
        choices = (
            Choice(start.label, start.figure),
            *(Choice(item.label, item.figure, item.note) for item in others),
        )
        return msgspec.structs.replace(super().view(), lamps=lamps, scores=scores, choices=choices)

    def speech(self) -> Speech:
        if self.chosen:
            return self.item_speech()
        return (spoken("Press your buzzer to join. Then click the knob to start."),)

    def reminder(self) -> Speech:
        return super().reminder() if self.chosen else self.speech()

    def ready_us(self, buzzer: int | None) -> int:
        return max(self._taps[buzzer].ends_us, self._joining.ends_us) if buzzer else 0

    def join(self, buzzer: int, press: Press) -> None:
        """The press that chose the game also joins it."""
        self._taps[buzzer].is_new(press.time_us)
        if buzzer not in self.party:
            self.party.join(buzzer)
        if self._joining.is_new(press.time_us):
            self._just_joined.clear()
        self._just_joined.append(buzzer)
        self._newcomers.add(buzzer)
        self._greet(*self._just_joined)

    def on_press(self, buzzer: int, press: Press) -> None:
        if buzzer not in self.party:
            self.join(buzzer, press)
        elif self._taps[buzzer].is_new(press.time_us):
            self._newcomers.discard(buzzer)
        else:
            self._newcomers.add(buzzer)

    def on_tap(self, buzzer: int) -> None:
        if buzzer in self._newcomers:
            return
        if self._team_count == 2 and not self.party.change_team(buzzer):
            self.host.sound(call_of(buzzer))
            name = name_of(buzzer)
            # Translators: the player {name} can't change team, being the last one in it.
            self.host.say(spoken("{name} stays. Each team needs a player.", name=name))
        else:
            self._greet(buzzer)

    def on_hold(self, buzzer: int) -> None:
        if buzzer not in self._newcomers:
            self.party.leave(buzzer)
            self._just_joined.clear()
            self.host.sound(Effect.BACK)
            # Translators: the player {name} has left the game before it began.
            self.host.say(spoken("{name} has left. Press to come back.", name=name_of(buzzer)))
            self._settle()

    @property
    def _team_count(self) -> int | None:
        return self.game.team_count(self.entry.answers)

    @property
    def _has_enough_players(self) -> bool:
        plays_alone = self.game.plays_alone(self.entry.answers)
        expect(plays_alone, bool, "what a game's plays_alone() returns")
        return len(self.entry.seats) >= (self._team_count or (1 if plays_alone else 2))

    def _greet(self, *buzzers: int) -> None:
        self._settle()
        self.host.sound(call_of(buzzers[-1]))
        speech = []
        for buzzer in buzzers:
            seat = next(seat for seat in self.entry.seats if buzzer in seat)
            is_in_team = self._team_count == 2 and len(seat) > 1
            speech += [name_of(buzzer), *([team_name_of(seat[0])] if is_in_team else [])]
        if self._has_enough_players and not self.chosen:
            speech.append(spoken("Click the knob to start."))
        self.host.say(*speech)

    def _settle(self) -> None:
        """Work out the entry afresh: one answer can change the seats and the other options."""
        self._complaint = ""
        answers = dict(self._answers)
        for _ in range(2):
            team_count = self.game.team_count(answers)
            expect(team_count, int | None, "what a game's team_count() returns")
            seats = self.party.seats(team_count)
            first = next((n for n, s in enumerate(seats, start=1) if self.party.starter in s), 1)
            self.options = self.game.options(self._game_host, Entry(seats, first, answers))
            expect_each(self.options, Option, "a game's options")
            answers = {o.key: o.settle(self._earlier_answer(o)) for o in self.options}
        self.entry = Entry(seats, first, answers)

    def _start_item(self) -> Item:
        joined = [buzzer for seat in self.entry.seats for buzzer in seat]
        figure = portrait(joined) if joined else Picture(self.game.picture)
        if not self._has_enough_players:
            note = self._complaint or shown("Press your buzzer")
            # Translators: a heading while players are awaited: come and play.
            return Item(spoken("Join"), figure, self._start, note)
        names = line_up(self.entry.seats, is_two_sided=self._team_count == 2)
        # Translators: a menu item: begin the game.
        return Item(spoken("Start"), figure, self._start, self._complaint or names)

    def _option_item(self, option: Option) -> Item:
        value = self.entry.answers[option.key]
        described = option.describe(value)
        editor = partial(option.editor, self._game_host, value, partial(self._answer, option))
        speech = checked_speech(option.speech(value))
        return Item(option.label, option.figure, lambda: self.host.go(editor()), described, speech)

    def _answer(self, option: Option, value: Any) -> None:
        self._answers[option.key] = value
        if option.is_remembered:
            self._remembered.keep(option, value)
        self._settle()
        self.host.go(self)

    def _earlier_answer(self, option: Option) -> Any:
        if option.is_remembered and option.is_shared:
            return self._remembered.shared(option.key)
        return self._answers.get(option.key)

    def _pass_start(self) -> None:
        self.party.starter = self.entry.seats[self.entry.first % len(self.entry.seats)][0]
        self._settle()
        self.host.say(self.entry.names[self.entry.first - 1])

    def _start(self) -> None:
        try:
            if not self._has_enough_players:
                is_one_sided = self._team_count == 2 and self.entry.seats
                raise NotReady(
                    spoken("The other team needs a player")
                    if is_one_sided
                    else spoken("More players, please")
                )
            setup = self._new_setup(self._sittings.take_seed())
        except NotReady as complaint:
            self._complaint = words_of_error(complaint)
            self.host.sound(Effect.BACK)
            self.host.say(self._complaint)
        else:
            self._sittings.begin(self.game, setup)

    def _new_setup(self, seed: int) -> Setup:
        setup: Setup = self.game.new_setup(self._game_host, replace(self.entry, seed=seed))
        expect(setup, self.game.setup_type, "what a game's new_setup() returns")
        return msgspec.structs.replace(setup, seed=seed, buzzers=self.entry.seats)

    def _upcoming(self) -> Upcoming | None:
        if not self._has_enough_players:
            return None
        return upcoming_of(self.game, partial(self._new_setup, self._sittings.next_seed))
