"""The menu of the cabinet itself, which a hold of the knob opens."""

import logging
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from hardware.sound import LOUDEST
from pi_app.cabinet.host import CabinetHost
from pi_app.engine.menu import FixedMenu, Item, Menu, Question, back_item
from pi_app.shell.grown_ups import GrownUpsOnly
from pi_app.shell.language_menu import language_item
from pi_app.shell.last_games import last_game_items
from pi_app.shell.sittings import Sittings
from pi_app.views.sounds import Effect
from pi_app.views.view import BoardPlan, Picture, View
from pi_app.views.words import shown, spoken
from wiring.errors import Failure

log = logging.getLogger(__name__)


class CabinetMenu(Menu):
    # Translators: the title of the settings menu. The cabinet is the game machine itself.
    title = shown("Cabinet")
    wraps = False
    host: CabinetHost

    def __init__(self, sittings: Sittings, power_off: Callable[[], None]) -> None:
        super().__init__(sittings.host)
        self._sittings = sittings
        self._switch_off = power_off
        self._interrupted = sittings.host.step
        self._is_grown_up = False

    def own_items(self) -> Sequence[Item]:
        return [back_item(self.close)]

    def items(self) -> Sequence[Item]:
        cabinet = self.host.cabinet
        items = [*self.own_items(), *last_game_items(self._sittings, self.reopen)]
        items.append(Item(spoken("Volume"), Picture("icon-volume"), self._volume))
        if self.host.presenter.has_music:
            items.append(self._music_item())
        if cabinet.boards.is_motorised:
            # Translators: under "Fix boards": use it if a board was pushed out of place.
            note = shown("If one was moved")
            # Translators: a menu item: the motors put the four upright scene boards straight again.
            items.append(Item(spoken("Fix boards"), BoardPlan(), self._reseat, note))
        if cabinet.faults.open:
            # Translators: a menu item that lists what is wrong with the machine.
            items.append(Item(spoken("Faults"), Picture("icon-warning"), self._list_faults))
        return [
            *items,
            language_item(self.host, self.reopen),
            # Released scripts count these three from the end.
            # Translators: a menu item that tests the machine's buttons, lamps and motors.
            self.grown_ups_item(spoken("Test parts"), "icon-tools", self._test_parts),
            # Translators: a menu item that adjusts the machine's parts.
            self.grown_ups_item(spoken("Calibrate"), "gear", self._calibrate),
            # Translators: a menu item that shuts the machine down.
            self.grown_ups_item(spoken("Power off"), "icon-power", self._ask_to_power_off),
        ]

    def grown_ups_item(self, label: str, picture: str, action: Callable[[], object]) -> Item:
        """An item that only a reader can choose. They prove it once while the menu is up."""

        def let_in() -> None:
            self._is_grown_up = True
            action()

        def ask() -> None:
            self.host.go(GrownUpsOnly(self.host, let_in, self.reopen))

        return Item(
            label, Picture(picture), action if self._is_grown_up else ask, shown("For grown-ups")
        )

    def view(self) -> View:
        return replace(super().view(), warning=self.host.presenter.warning)

    def on_knob_hold(self) -> None:
        self.close()

    def close(self) -> None:
        self.host.go(self._interrupted)

    def reopen(self) -> None:
        self.host.go(self)

    def _volume(self) -> None:
        self.host.go(_Volume(self))

    def _music_item(self) -> Item:
        is_on = self.host.presenter.music.is_on
        state = spoken("The music is on.") if is_on else spoken("The music is off.")
        note = shown("The music is on") if is_on else shown("The music is off")
        picture = Picture("musical-notes" if is_on else "icon-no")
        return Item(shown("Music"), picture, self._switch_music, note, (state,))

    def _switch_music(self) -> None:
        music = self.host.presenter.music
        music.is_on = not music.is_on
        self.host.say(*self.item_speech())

    def _reseat(self) -> None:
        self.host.cabinet.boards.reseat()
        self.close()

    def _list_faults(self) -> None:
        items = [
            Item("", Picture("icon-warning"), self.reopen, fault.brief, ())
            for fault in self.host.cabinet.faults.open.values()
        ]
        self.host.go(FixedMenu(self.host, "", items or [back_item(self.reopen)], back=self.reopen))

    def _test_parts(self) -> None:
        from pi_app.workshop.menus import open_tests

        open_tests(self.host, self.reopen)

    def _calibrate(self) -> None:
        from pi_app.workshop.menus import open_calibration

        open_calibration(self.host, self.reopen)

    def _ask_to_power_off(self) -> None:
        self.host.go(Question(self.host, spoken("Power off?"), self._power_off, self.reopen))

    def _power_off(self) -> None:
        try:
            self._switch_off()
        except Failure as failure:
            log.warning("%s", failure)
            label, line = "", shown("Can't power off from here")
        else:
            label, line = shown("Bye!"), shown("Unplug in 20 seconds")
        items = [Item(label, Picture("icon-power"), self.reopen, speech=())]
        self.host.go(FixedMenu(self.host, line, items, back=self.reopen))


class _Volume(FixedMenu):
    """Each level is heard as the knob reaches it."""

    wraps = False

    def __init__(self, menu: CabinetMenu) -> None:
        self._menu = menu
        items = [
            Item(str(level), Picture("icon-volume"), partial(self._keep, level), speech=())
            for level in range(LOUDEST + 1)
        ]
        host = menu.host
        super().__init__(
            host, shown("Volume"), items, chosen=host.presenter.volume, back=self.on_click
        )

    def on_turn(self, clicks: int) -> None:
        super().on_turn(clicks)
        self._menu.host.presenter.volume = self.chosen
        self.host.sound(Effect.CONFIRM)

    def _keep(self, level: int) -> None:
        self._menu.host.presenter.volume = level
        self._menu.reopen()
