"""The daemon on a computer with no GPIO, played through the rig."""

import json

from msgspec.structs import replace

from pi_app.bots.autoplay import Autoplay
from pi_app.bots.fingers import Fingers
from pi_app.bots.lobby import Plan, set_up
from pi_app.content.gallery import Gallery
from pi_app.daemon.daemon import Daemon
from pi_app.engine.discovery import installed_games
from pi_app.engine.replay import replay_file
from pi_app.games.pictureka.steps.race import Race
from wiring.config import Oled, Sound

SEED = 3


class Laptop:
    def __init__(self, rig, config_path=None):
        self.rig = rig
        self.record = []
        self.config = replace(rig.config, oled=Oled(chip="none"), sound=Sound(output="none"))
        self.daemon = Daemon(rig.loop, self.config, data=None, seed=SEED, config_path=config_path)
        self.daemon.when_stored = self.record.append
        self.fingers = Fingers(rig, self.daemon)
        rig.callback(self.daemon.close)
        rig.wait(0.5)

    def perform(self, moves):
        for seconds in moves:
            assert self.rig.loop.now_us() < 900e6, f"The bots are stuck at {self.daemon.view}."
            self.rig.wait(seconds)

    def play(self, plan):
        self.perform(set_up(self.fingers, plan))
        self.perform(Autoplay(self.rig, self.daemon, SEED).play())

    def reach_race(self):
        self.perform(set_up(self.fingers, Plan("Pictureka!", 2, {"Colours": "Blue only"})))
        self.perform(self.fingers.tap(1))
        self.rig.wait_until(lambda: isinstance(self.daemon.host.step, Race))
        self.rig.wait(0.3)

    def replayed(self, folder):
        path = folder / "game.jsonl"
        path.write_text("\n".join(self.record))
        standing = replay_file(path, installed_games(), Gallery()).record.standing
        assert standing.over
        assert standing.scores == tuple(score.points for score in self.daemon.view.scores)
        return standing


def moves_of(record):
    return [(line["move"], line.get("seat")) for line in map(json.loads, record[1:])]
