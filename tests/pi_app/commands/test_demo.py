import json
from contextlib import closing

import pytest
from click.testing import CliRunner

from hardware.mock.cabinet import MockCabinet
from hardware.mock.clock import SimulatedLoop
from pi_app.commands import main
from pi_app.commands.demo import VICTORY_SECONDS
from pi_app.daemon.daemon import Daemon
from wiring.config import Config


def output(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("deal", [[], ["--deal"]])
@pytest.mark.parametrize("game", ["pictureka", "small-world"])
def test_a_seed_gives_one_finished_record_stored_or_not(tmp_path, game, deal):
    demo = ["demo", game, "--headless", "--seed", 4, *deal]
    record = output(*demo)
    (tmp_path / "game.jsonl").write_text(record)
    assert json.loads(output("replay", tmp_path / "game.jsonl", "--json"))["over"]
    assert output("demo", game, "--headless", "--seed", 5, *deal, "--data", tmp_path) != record
    assert output(*demo, "--data", tmp_path) == record
    assert output("history", "--data", tmp_path, "--export", "last") == record

    header, *moves = map(json.loads, record.splitlines())
    assert header["deal"] is bool(deal)
    naming = [move for move in moves if move["move"] in ("colour", "match")]
    assert {"card" in move or "cards" in move for move in naming} == {bool(deal)}


def test_a_watched_demo_lingers_on_the_victory_and_then_ends(monkeypatch):
    waits = []

    def simulate(config, *, when_started, **options):
        loop = SimulatedLoop()
        mock = MockCabinet(loop, config)
        with closing(Daemon(loop, config, mock=mock, **options)) as daemon:
            daemon.when_stored = lambda line: waits.append(loop.now_us())
            when_started(loop, daemon, mock)
            loop.run()
            assert daemon.host.sitting.record.standing.over
            assert loop.now_us() - waits[-1] >= VICTORY_SECONDS * 1e6

    monkeypatch.setattr("pi_app.simulator.simulate", simulate)
    output("demo", "small-world", "--seed", 4)
    assert waits


def test_no_command_plays_the_simulator(monkeypatch):
    played = []
    monkeypatch.setattr("pi_app.simulator.simulate", lambda config, **_: played.append(config))
    output()
    assert played == [Config()]
