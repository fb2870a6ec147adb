"""A short game to store, with a way to open stores on it."""

import shutil

from hardware.faults import Faults
from hardware.mock.clock import SimulatedLoop
from pi_app.engine.standing import Standing
from pi_app.store import Store

HEADER = '{"format": 1, "game": "pictureka", "players": ["Fox", "Owl"], "wins": 1}'
MOVES = [
    '{"move": "colour", "colour": "blue"}',
    '{"move": "buzz", "seat": 2, "reaction_ms": 812}',
    '{"move": "verdict", "success": true}',
]
OPEN = Standing(players=("Fox", "Owl"), scores=(0, 0), turn=1)
WON = Standing(
    players=("Fox", "Owl"),
    scores=(0, 1),
    turn=None,
    over=True,
    winners=(2,),
    best_reactions_ms=(None, 812),
)


class Rig:
    """A store in simulated time. As a context, it closes the store."""

    def __init__(self, folder):
        self.loop = SimulatedLoop()
        self.faults = Faults()
        self.store = Store(folder, self.loop, self.faults)
        self.stored = []
        self.store.when_stored = self.stored.append
        self.loop.advance(0)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.store.close()

    def start_game(self):
        self.store.begin(HEADER, OPEN)
        for move in MOVES[:2]:
            self.store.append(move, OPEN)
        self.loop.advance(0)

    def win_game(self):
        self.store.append(MOVES[2], WON)
        self.loop.advance(0)


def leave_as_if_killed(folder):
    """One game won, and one unfinished that is still in SQLite's log."""
    live = folder.with_name("live")
    with Rig(live) as rig:
        rig.start_game()
        rig.win_game()
        rig.start_game()
        shutil.copytree(live, folder, dirs_exist_ok=True)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}
