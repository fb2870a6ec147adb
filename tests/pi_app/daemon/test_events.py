"""What the events say."""

import json

import pytest

from pi_app.content.gallery import Gallery
from pi_app.daemon.events.server import Server
from pi_app.games.pictureka.tiles.code import new_code
from pi_app.games.small_world.rules.referee import SmallWorldReferee
from tests.installing import EXAMPLES, install_project
from tests.pi_app.daemon.listening import Listener, pick
from tests.test_docs import blocks
from wiring.config import Config, Pictures

DOCUMENTED = {
    event["event"]: set(event)
    for event in map(json.loads, blocks("events.md", "json")[0].splitlines())
}


@pytest.fixture
def table(make_table, tmp_path):
    return make_table(data=tmp_path, strict=False)


def from_menu(table, *choices):
    table.pause()
    for choice in choices:
        table.choose(choice)


def buzzes(events):
    return pick(events, "buzz", "buzzer", "seat", "taken")


@pytest.mark.parametrize("game", ["Pictureka!", "Small World", "Quiz"])
def test_a_whole_game_adds_up(make_table, tmp_path, monkeypatch, game):
    install_project(EXAMPLES / "quiz", tmp_path, monkeypatch)
    table = make_table(data=tmp_path / "data")
    listener = Listener(tmp_path / "data")
    table.start(game)
    table.finish_game()
    first, *events, last = listener.rest(table)
    standing = table.standing
    assert listener.hello == {"event": "hello", "version": 1, "playing": None, "faults": []}
    assert (first["event"], first["resumed"]) == ("game_started", False)
    scores = first["scores"]
    for seat, change, after in pick(events, "score", "seat", "change", "scores"):
        scores[seat - 1] += change
        assert scores == after
    assert scores == list(standing.scores)
    assert last == {
        "event": "game_over",
        "game": first["game"],
        "players": list(standing.players),
        "scores": scores,
        "winners": list(standing.winners),
        "reason": "finished",
    }


@pytest.mark.parametrize("cards", ["On screen", "Printed kit"])
@pytest.mark.parametrize("game", ["Pictureka!", "Small World"])
def test_a_dealt_game_sends_only_what_is_documented(make_table, tmp_path, game, cards):
    config = Config(pictures=Pictures(kit=new_code(3, "crowded", Gallery())))
    table = make_table(config, data=tmp_path, seed=987654321, big_screen=cards == "On screen")
    listener = Listener(tmp_path)
    table.start(game, options={"Cards": cards})
    header, late = json.loads(table.record[0]), Listener(tmp_path)
    assert header["deal"]
    table.finish_game()
    events = [late.hello, *listener.rest(table)]
    assert set(late.hello["playing"]) == {"game", "players", "buzzers", "scores"}
    assert all(set(event) == DOCUMENTED[event["event"]] for event in events)
    allowed = {*DOCUMENTED, header["game"], *table.standing.players, "finished", None}
    assert {leaf for leaf in leaves(events) if leaf not in range(-100, 100)} <= allowed


def leaves(value):
    if not isinstance(value, dict | list):
        return [value]
    items = value.values() if isinstance(value, dict) else value
    return [leaf for item in items for leaf in leaves(item)]


def test_a_races_winner_is_told_from_the_rest(table, tmp_path):
    table.reach_blue_card()
    listener = Listener(tmp_path)
    for after_ms, buzzer in enumerate([5, 2, 1]):
        table.press(buzzer, after_ms=after_ms * 10)
    table.wait(1)
    assert buzzes(listener.rest(table)) == [(5, None, False), (2, 2, True), (1, 1, False)]


def test_a_dead_heat_is_taken_from_whoever_won_the_draw(table, tmp_path):
    table.reach_blue_card()
    listener, winners = Listener(tmp_path), []
    for race in range(8):
        table.press(1, after_ms=1 + race)
        table.press(2, after_ms=1.01 + race)
        table.wait(0.5)
        winners += table.lit_lamps
        from_menu(table, "Undo", "Play on")
        table.click()
        while table.view.big != "Go!":
            table.wait(0.1)
    assert set(winners) == {1, 2}
    expected = [(buzzer, buzzer, buzzer == winner) for winner in winners for buzzer in (1, 2)]
    assert buzzes(listener.rest(table)) == expected


def test_a_void_race_has_no_winner(table, tmp_path):
    table.reach_blue_card()
    listener, now_us = Listener(tmp_path), table.loop.now_us()
    table.daemon.host.cabinet.controls.on_loss(now_us, now_us + 1000)
    table.press(2, after_ms=5)
    table.wait(0.1)
    assert table.view.big == "No race"
    assert buzzes(listener.rest(table)) == [(2, 2, False)]


def test_a_tap_or_a_hold_is_one_buzz_ahead_of_its_score(table, tmp_path):
    table.start("Small World")
    table.wait(10)
    listener, (up,) = Listener(tmp_path), table.lit_lamps
    table.tap(3 - up)
    table.tap(up)
    table.hold(up)
    events = listener.rest(table)
    assert [event["event"] for event in events] == ["buzz", "buzz", "score", "buzz"]
    assert pick(events, "buzz", "buzzer", "taken") == [(3 - up, False), (up, True), (up, True)]


def test_a_buzz_is_sent_after_the_lamps_have_changed(table, monkeypatch):
    table.reach_blue_card()
    lit = []
    monkeypatch.setattr(Server, "publish", lambda *_: lit.append(set(table.lit_lamps)))
    table.press(2)
    table.wait(0.02)
    assert lit == [{2}]


def test_a_correction_an_undo_and_an_early_end(table, tmp_path):
    table.start("Pictureka!")
    listener = Listener(tmp_path)
    from_menu(table, "Fix a score", "Owl", "4")
    from_menu(table, "Undo", "Play on")
    from_menu(table, "End game", "Yes")
    assert Listener(tmp_path).hello["playing"] is None
    events = listener.rest(table)
    assert pick(events, "score", "seat", "change", "scores") == [(2, 4, [0, 4]), (2, -4, [0, 0])]
    assert pick(events, "game_over", "reason", "winners") == [("ended", [])]


def test_undoing_the_win_resumes_the_game(table, tmp_path):
    table.start("Pictureka!")
    listener = Listener(tmp_path)
    from_menu(table, "Fix a score", "Owl", "6")
    from_menu(table, "Undo", "Play on")
    events = listener.rest(table)
    assert [event["event"] for event in events] == ["score", "game_over", "game_started"]
    assert pick(events, "game_started", "resumed", "scores") == [(True, [0, 0])]


def test_an_error_stops_the_game_and_its_text_is_not_sent(table, tmp_path, monkeypatch):
    def fail(*_):
        monkeypatch.undo()  # once, so that the game can be resumed
        raise KeyError("the next card is the giraffe")

    table.start("Small World")
    table.wait(10)
    listener, (up,) = Listener(tmp_path), table.lit_lamps
    table.tap(up)
    monkeypatch.setattr(SmallWorldReferee, "apply", fail)
    table.tap(up)
    assert "giraffe" in table.faults[0]
    late = Listener(tmp_path)
    table.choose("Resume")
    events = listener.rest(table)
    assert "giraffe" not in json.dumps([late.hello, events])
    assert late.hello["faults"] == [
        {"part": "code of small-world", "message": "Small World: stopped"}
    ]
    assert pick(events, "buzz", "taken") == [(True,), (False,)]
    assert pick(events, "game_over", "reason") == [("error",)]
    assert pick(events, "fault", "open") == [(True,), (False,)]
    assert pick(events, "game_started", "resumed", "scores") == [
        (True, list(table.standing.scores))
    ]


def test_a_fault_opens_and_clears(table, tmp_path):
    listener = Listener(tmp_path)
    table.i2c.unplug(0x3C)
    table.turn(1)
    table.wait(10)
    table.i2c.plug(0x3C)
    table.wait(40)
    assert pick(listener.rest(table), "fault", "part", "message", "open") == [
        ("OLED", "No OLED", True),
        ("OLED", "No OLED", False),
    ]


def test_a_fault_from_the_start_is_in_the_hello(make_table, tmp_path):
    make_table(data=tmp_path, games={"bad\nname": object()}, strict=False)
    assert [fault["part"] for fault in Listener(tmp_path).hello["faults"]] == ["game bad\nname"]
