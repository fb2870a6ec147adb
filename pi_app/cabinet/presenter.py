"""Sends views and sounds to the lamps, the OLED, the big screen and the speaker."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from hardware.loop import Loop, Timer
from hardware.sound import LOUDEST
from pi_app.cabinet.background_music import BackgroundMusic
from pi_app.cabinet.fittings import fittings_of
from pi_app.cabinet.game_faults import GameFaults
from pi_app.cabinet.parts import Cabinet
from pi_app.content.gallery import Gallery
from pi_app.display.oled import Pager
from pi_app.engine.errors import GAME_ERRORS
from pi_app.engine.view_checks import pictures_in
from pi_app.store import Store
from pi_app.views.big_screen import BigScreen
from pi_app.views.sounds import Effect
from pi_app.views.view import ScreenLamps, Stage, View
from wiring.config import ENGLISH

if TYPE_CHECKING:
    from pi_app.cabinet.language_choice import LanguageChoice
    from pi_app.content.languages import Installed

DISK_PATIENCE_SECONDS = 1.0
WARNING_SECONDS = 6.0


class Presenter:
    """Lamps and sounds come at once. Pictures wait until the latest move is on the disk.

    Where the screen stands in for the lamps, those don't wait, and nor does a race's winner.
    """

    def __init__(
        self,
        loop: Loop,
        cabinet: Cabinet,
        store: Store,
        gallery: Gallery,
        screen: BigScreen | None,
        game_faults: GameFaults,
        language: str | None = None,  # for this run, whatever was chosen or configured
    ) -> None:
        self.view = View("")  # as the OLED and the big screen have it
        self.lit: frozenset[int] = frozenset()
        self.fittings = fittings_of(cabinet.config)  # the simulator's change as handsets arrive
        self.music = BackgroundMusic(loop, cabinet.speaker, store)
        self.oled = Pager(loop, cabinet.oled, game_faults.undrawable)
        self._loop = loop
        self._cabinet = cabinet
        self._store = store
        self._gallery = gallery
        self.screen = screen
        self._game_faults = game_faults
        self._game = ""
        self._preloaded_games = {""}
        self._wanted = self.view
        self._first: frozenset[int] = frozenset()  # a race's winners, while they stay lit
        self._disk_wait = Timer()
        self._fresh_warning = Timer()
        self._fault_count = 0
        self.said: Sequence[str] = ()  # the latest phrases
        self.when_speech_fails: Callable[[BaseException], None] = lambda error: None
        self._speech_due = Timer()
        self._effects: dict[str, Path] = {effect: effect.path for effect in Effect}
        cabinet.speaker.preload(self._effects.values())
        volume = store.setting("volume") or ""
        if volume.isdecimal():
            cabinet.speaker.volume = min(int(volume), LOUDEST)
        if language or cabinet.config.language != ENGLISH or store.setting("language"):
            self._gallery = gallery.in_language(self._language_choice.at_start(language))

    @property
    def board_px(self) -> int:
        """How tall the big screen draws a board, or 0 with no screen."""
        return self.screen.board_px if self.screen else 0

    @property
    def warning(self) -> str:
        """The latest fault that still stands, briefly."""
        return next((fault.brief for fault in reversed(self._cabinet.faults.open.values())), "")

    @property
    def volume(self) -> int:
        return self._cabinet.speaker.volume

    @volume.setter
    def volume(self, level: int) -> None:
        self._cabinet.speaker.volume = level
        self._store.remember("volume", str(level))

    @property
    def language(self) -> str:
        """Setting it changes every screen and the voice at once, and is remembered."""
        return self._gallery.language

    @language.setter
    def language(self, code: str) -> None:
        self._language_choice.choose(code)
        self._gallery = self._gallery.in_language(code)
        self.on_stored()
        if self.is_speaking:
            self.say(self.said)

    @property
    def is_speaking(self) -> bool:
        """Whether anything is being said, or is about to be."""
        if self._speech_due.is_pending:
            with suppress(*GAME_ERRORS):  # `_speak` reports it
                return bool(self._clips())
        return self._cabinet.speaker.is_speaking

    @cached_property
    def languages(self) -> "tuple[Installed, ...]":
        """Those on offer, English first. The first call reads a catalogue of each."""
        return self._gallery.languages.installed()

    @cached_property
    def _language_choice(self) -> "LanguageChoice":
        from pi_app.cabinet.language_choice import LanguageChoice

        cabinet = self._cabinet
        return LanguageChoice(self._gallery, cabinet.config.language, self._store, cabinet.faults)

    @property
    def has_music(self) -> bool:
        """Whether the open game has any."""
        return bool(self._gallery.music)

    def is_on_screen(self, stage: Stage) -> bool:
        return self.screen is not None and self.screen.has_painted(stage)

    def use_game(self, game: str) -> None:
        """Look for sounds and clips in this game's folder first."""
        self._game, self._gallery = game, self._gallery.for_game(game)
        if game not in self._preloaded_games:
            self._preloaded_games.add(game)
            self._cabinet.speaker.preload(self._gallery.sounds.values())

    def light(self, lamps: frozenset[int]) -> None:
        self._cabinet.lamps.show(lamps)
        self.lit = lamps

    def light_first(self, lamps: frozenset[int]) -> None:
        """Light a race's winners."""
        self.light(lamps)
        self._first = lamps

    def on_new_step(self) -> None:
        """A race's winners are marked for one step, though they may stay lit for longer."""
        if _is_race_won(self._wanted):
            self._first = frozenset()

    def reword(self, phrase: str) -> str:
        """The version of a phrase or a line for these controls."""
        return self.fittings.reword(phrase, self._gallery)

    def sound(self, effect: str) -> None:
        if path := self._gallery.sounds.get(effect) or self._effects.get(effect):
            self._cabinet.speaker.play(path)
        else:
            self._game_faults.missing(self._game, "sound", effect)

    def say(self, phrases: Sequence[str]) -> None:
        """The clips are found on the loop's next turn, so that the lamps come first."""
        self.said = phrases
        self._speech_due.cancel()
        if phrases:
            self._speech_due = self._loop.call_later(0, self._speak)
        else:
            self._cabinet.speaker.hush()

    def wake(self) -> None:
        self._cabinet.oled.wake()
        self._cabinet.speaker.wake()
        self.music.wake()

    def show(self, view: View, menu_word: str = "") -> None:
        """`menu_word` is the hint for a pause button, on a screen where that opens the menu."""
        view = self._with_lamps(self.fittings.fit(view, self._gallery, menu_word))
        if view != self._wanted:
            for name in pictures_in(view):
                if name not in self._gallery:
                    self._game_faults.missing(name.rpartition("/")[0] or view.game, "picture", name)
        if view.music != self._wanted.music or view.game != self._wanted.game:
            self._play_music(view.music)
        is_newly_won = _is_race_won(view) and not _is_race_won(self._wanted)
        self._wanted = view
        if is_newly_won or not self._store.pending:
            self._draw()
            return
        if view.screen_lamps:
            self._send(replace(self.view, lamps=view.lamps, screen_lamps=view.screen_lamps))
        if not self._disk_wait.is_pending:
            self._disk_wait = self._loop.call_later(DISK_PATIENCE_SECONDS, self._draw)

    def on_stored(self) -> None:
        if not self._store.pending:
            self._draw()

    def on_faults_changed(self) -> None:
        """A new fault shows for a few seconds on any screen. Menus show it while it lasts."""
        count = len(self._cabinet.faults.open)
        self._fresh_warning.cancel()
        if count >= self._fault_count:
            self._fresh_warning = self._loop.call_later(WARNING_SECONDS, self.on_stored)
        self._fault_count = count

    def _speak(self) -> None:
        try:
            self._cabinet.speaker.say(self._clips())
        except GAME_ERRORS as error:  # a phrase may be of a game's own type
            self.when_speech_fails(error)

    def _clips(self) -> list[Path]:
        if not self._cabinet.speaker.is_audible:
            return []
        return [clip for phrase in self.said for clip in self._gallery.clips(self.reword(phrase))]

    def _with_lamps(self, view: View) -> View:
        if view.lamps != self._first:
            self._first = frozenset()
        if self.fittings.has_lamps:
            return view
        count = self._cabinet.config.buzzers.count
        return replace(view, screen_lamps=ScreenLamps(count, is_race_won=bool(self._first)))

    def _play_music(self, name: str | None) -> None:
        path = self._gallery.music.get(name or "")
        self.music.play(path)
        if name and path is None:
            self._game_faults.missing_music(self._game, name)

    def _draw(self) -> None:
        self._disk_wait.cancel()
        view = self._wanted
        if self._fresh_warning.is_pending:
            view = replace(view, warning=self.warning)
        if self.language != ENGLISH:
            view = view.translated(self.language, self._gallery.translate)
        self._send(view)

    def _send(self, view: View) -> None:
        if view != self.view:
            self.view = view
            # The OLED has little room, so it leaves the lamps to a big screen.
            small = replace(view, screen_lamps=None) if self.board_px else view
            self.oled.show(small, self._gallery)
            if self.screen:
                self.screen.show(view)


def _is_race_won(view: View) -> bool:
    return view.screen_lamps is not None and view.screen_lamps.is_race_won
