"""The menu item that goes back to a game that was left, as by a stray rematch."""

from collections.abc import Callable
from functools import partial

from pi_app.engine.menu import FixedMenu, Item, back_item
from pi_app.shell.sittings import Sittings
from pi_app.store.store import RecentGame
from pi_app.views.cast import score_line
from pi_app.views.view import Picture
from pi_app.views.words import shown, spoken


def last_game_items(sittings: Sittings, back: Callable[[], object]) -> list[Item]:
    """One item, or none if there is no such game."""
    store = sittings.store
    games = list(store.earlier)
    if sittings.host.sitting is None and store.latest and not store.unfinished:
        games.insert(0, store.latest)
    items = [_item(sittings, recent) for recent in games if recent.game in sittings.games]
    if not items:
        return []
    menu = FixedMenu(sittings.host, "", [*items, back_item(back)], back=back)
    menu.wraps = False
    open_list = partial(sittings.host.go, menu)
    # Translators: a menu item that lists the games that were played most recently.
    label = spoken("Last game")
    return [Item(label, Picture("hourglass-not-done"), open_list, shown("Go back to a game"))]


def _item(sittings: Sittings, recent: RecentGame) -> Item:
    game, standing = sittings.games[recent.game], recent.summary.standing
    note = score_line(standing.scores)
    if standing.over:
        # Translators: an earlier game that was played to its end. {scores} is like "3 – 1".
        note = shown("{scores}, finished", scores=note)
    return Item(game.title, sittings.picture_of(game), partial(sittings.go_back_to, recent), note)
