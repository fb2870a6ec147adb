"""What the table sees when an added game goes wrong, and what is kept."""

import dataclasses
import json

import pytest
from msgspec.structs import replace

from pi_app import plugin
from pi_app.bots.fingers import Fingers
from pi_app.plugin import (
    BoardPlan,
    Choice,
    Countdown,
    Crowd,
    Die,
    Gallery,
    Hint,
    Move,
    Picture,
    PlayTimer,
    Score,
    Standing,
    View,
)
from pi_app.store.history import past_games, record_lines
from pi_app.views.pointer import OnPrompt
from tests.pi_app.plugin import probe
from wiring.errors import Failure


@pytest.fixture
def lenient(make_table, games, tmp_path):
    return lambda **more: make_table(data=tmp_path, strict=False, **{"games": games, **more})


@pytest.fixture
def playing(lenient):
    table = lenient()
    table.start("Probe")
    table.tap(1)
    return table


def in_a_step(table, job):
    host = table.daemon.host.step.host
    host.after(0, lambda: job(host))
    table.wait(0.2)


def stored(data):
    return [record_lines(data, game) for game in past_games(data)]


def labels(table):
    return [choice.label for choice in table.view.choices]


def test_a_stopped_game_leaves_a_working_lobby_and_can_be_resumed(playing, slips):
    slips["Step.on_click"] = lambda: 1 / 0
    playing.click()
    playing.wait(0.2)
    assert (playing.view.warning, playing.lit_lamps) == ("Probe: stopped", set(range(1, 7)))
    assert "ZeroDivisionError: division by zero (test_slips.py, line" in playing.faults[0]
    assert labels(playing) == ["Pictureka!", "Small World", "Probe", "Resume"]
    playing.choose("Resume")
    assert (playing.standing.scores, playing.faults) == ((1, 0), [])


def test_a_timer_stands_still_while_the_step_that_it_returns_to_is_paused(playing, slips):
    step = playing.daemon.host.step
    step.sitting.seconds_left = None
    step._timer = PlayTimer(step.sitting, total=20, when_over=lambda: None)
    step.enter()
    slips["Step.after_pause"] = lambda: step
    playing.pause()
    left = step._timer.left()
    playing.wait(60)
    playing.choose("Resume")
    assert 0 < left - step._timer.left() < 0.2


def test_a_stopped_games_timers_end_with_it(playing, slips):
    slips["Step.on_click"] = lambda: 1 / 0
    playing.click()
    probe.reached.discard("when_over")
    playing.wait(5)
    assert "when_over" not in probe.reached


@pytest.mark.parametrize("hook", ["referee", "Referee.start", "Referee.apply", "Referee.standing"])
def test_a_referee_that_fails_on_a_stored_game_is_named_and_the_record_kept(
    playing, lenient, slips, hook, tmp_path
):
    playing.close()
    before = stored(tmp_path)
    slips[hook] = lambda: {}["upgraded"]
    table = lenient()
    assert table.view.warning == "Can't resume Probe"
    assert "KeyError: 'upgraded'" in table.faults[0]
    table.close()
    slips.clear()
    assert stored(tmp_path) == before
    table = lenient()
    table.choose("Resume")
    assert table.standing.scores == (1, 0)


def test_a_stored_game_that_is_no_longer_installed_is_named(playing, lenient):
    playing.close()
    assert lenient(games=None).view.warning == "Can't resume probe"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"scores": (0.5, 0)}, "Expected `int`, got `float` - at `scores[0]`"),
        ({"scores": (2.0, 0)}, "Expected `int`, got `float`"),
        ({"scores": (True, 0)}, "Expected `int`, got `bool`"),
        ({"scores": (1,)}, "2 players"),
        ({"players": ("Fox", 2)}, "`players[1]`"),
        ({"winners": (3,)}, "seats from 1 to 2"),
        ({"turn": 7}, "seats from 1 to 2"),
        ({"over": 1}, "`over`"),
        ({"best_reactions_ms": (1.5, None)}, "`best_reactions_ms[0]`"),
    ],
)
def test_a_wrong_standing_is_refused_before_it_is_stored(playing, slips, change, reason, tmp_path):
    good, record = Standing(players=("Fox", "Owl"), scores=(2, 0), turn=1), playing.record
    slips["Referee.standing"] = lambda: replace(good, **change)
    playing.tap(1)
    assert reason in playing.faults[0]
    playing.close()
    assert stored(tmp_path) == [record]
    assert past_games(tmp_path)[0].standing.scores == (1, 0)


class Unlisted(Move, frozen=True, tag="unlisted"):
    count: int = 1


@pytest.mark.parametrize(
    ("move", "reason"),
    [(Unlisted(), "must be listed"), (probe.Point("two"), "TypeError"), ("point", "must be Move")],
)
def test_a_move_that_could_not_be_replayed_is_not_stored(playing, move, reason, tmp_path):
    record, sitting = playing.record, playing.daemon.host.sitting
    in_a_step(playing, lambda host: sitting.play(move))
    assert reason in playing.faults[0]
    playing.close()
    assert stored(tmp_path) == [record]


@pytest.mark.parametrize(
    "setup", [probe.Setup(players=("Fox", 2)), probe.Setup(game="quiz", players=("Fox", "Owl"))]
)
def test_a_header_that_could_not_be_replayed_is_not_stored(lenient, slips, setup, tmp_path):
    slips["new_setup"] = lambda: setup
    table = lenient()
    table.start("Probe")
    assert "TypeError" in table.faults[0]
    assert stored(tmp_path) == []


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"line": 7}, "line"),
        ({"big": 7}, "big"),
        ({"warning": 7}, "warning"),
        ({"figure": "fox"}, "figure"),
        ({"figure": Picture(7)}, "picture's name"),
        ({"figure": Die(7)}, "pips"),
        ({"figure": Crowd(["fox"])}, "tuples"),
        ({"figure": BoardPlan(frozenset("a"))}, "marked"),
        ({"hints": ("press",)}, "hints"),
        ({"hints": (Hint("kick", "it"),)}, "gesture"),
        ({"hints": (Hint("press", 7),)}, "meaning"),
        ({"lamps": 1}, "lamps"),
        ({"lamps": {"1"}}, "lamps"),
        ({"choices": (Choice(7),)}, "label"),
        ({"choices": (Choice("", Die(0)),)}, "pips"),
        ({"chosen": "a"}, "chosen"),
        ({"countdown": 7}, "countdown"),
        ({"countdown": Countdown(3, 0)}, "total"),
        ({"countdown": Countdown(2.5, 3)}, "seconds"),
        ({"scores": (Score("Fox", ("fox",), 0.5),)}, "points"),
        ({"stage": "board"}, "stage"),
        ({"stage": probe.Stage([1])}, "tuples"),
        ({"mood": "sad"}, "mood"),
    ],
)
def test_a_wrong_field_of_a_view_is_named(playing, slips, change, named):
    slips["Step.view"] = lambda: replace(View("Look"), **change)
    in_a_step(playing, lambda host: None)
    assert named in playing.faults[0]
    assert playing.view.line == "Choose a game"


def test_a_view_may_be_loose_where_its_meaning_is_plain(playing, slips):
    slips["Step.view"] = lambda: View("Look", big=None, hints=[Hint("press", "go")], lamps=[2])
    playing.click()
    playing.wait(0.2)
    assert (playing.faults, playing.lit_lamps, playing.view.big) == ([], {2}, "")


@pytest.mark.parametrize(
    "job",
    [
        lambda host: host.go(None),
        lambda host: host.go(probe.Step),
        lambda host: host.after("1", print),
        lambda host: host.after(float("nan"), print),
        lambda host: host.after(1, None),
        lambda host: host.sound(7),
        lambda host: host.say(7),
        lambda host: host.light(["1"]),
        lambda host: host.light(frozenset({1.0})),
        lambda host: host.boards.turn_to([True]),
        lambda host: host.boards.turn_to([0, 1, 2, 3]),
    ],
)
def test_the_host_refuses_a_wrong_argument(playing, job):
    in_a_step(playing, job)
    assert "TypeError" in playing.faults[0]
    assert playing.board_angles == (0, 0, 0, 0)


def test_a_games_host_does_not_reach_the_cabinet(playing):
    names = {name for name in dir(playing.daemon.host.step.host) if not name.startswith("_")}
    assert not names & {"cabinet", "loop", "store", "presenter", "sitting", "config_path"}


@pytest.mark.parametrize("strict", [True, False])
@pytest.mark.parametrize("figure", [Picture("unicron"), Crowd(("fox", "unicron"))])
def test_an_unknown_picture_is_a_fault_and_the_oled_goes_on(
    make_table, games, slips, figure, strict
):
    table = make_table(games=games, strict=strict)
    table.start("Probe")
    frames = set()
    for count in "123":
        slips["Step.view"] = lambda count=count: View("Look", figure, count)
        table.click()
        table.wait(0.2)
        frames.add(table.oled.tobytes())
    assert len(frames) == 3
    [fault] = table.faults
    assert "Probe (probe) has no picture called 'unicron'" in fault


def test_an_unknown_sound_is_a_fault_and_play_goes_on(playing):
    in_a_step(playing, lambda host: host.sound("gong"))
    assert "no sound called 'gong'" in playing.faults[0]
    assert playing.view.line == "Probing"


@pytest.mark.parametrize("suffix", ["svg", "png"])
def test_a_damaged_picture_is_a_fault_on_both_displays(lenient, games, tmp_path, make_tv, suffix):
    (tmp_path / "pictures").mkdir()
    (tmp_path / "pictures" / f"dent.{suffix}").write_text("not a picture")
    table = lenient(
        games={"probe": dataclasses.replace(probe.PROBE, picture="dent", assets=tmp_path)}
    )
    table.wait(0.2)
    assert f"dent.{suffix}" in table.faults[0]
    table.start("Probe")
    assert table.view.line == "Probing"


@pytest.mark.parametrize("field", [field.name for field in dataclasses.fields(probe.PROBE)])
def test_a_game_with_a_wrong_field_is_left_out(lenient, games, field):
    table = lenient(games={**games, "probe": dataclasses.replace(probe.PROBE, **{field: 0.5})})
    assert labels(table) == ["Pictureka!", "Small World"]
    assert table.view.warning == "Can't load probe"


def test_an_unknown_picture_in_the_lobby_names_its_game(lenient, games):
    table = lenient(games={**games, "probe": dataclasses.replace(probe.PROBE, picture="unicron")})
    assert "Probe (probe) has no picture called 'probe/unicron'" in table.faults[0]


def test_with_no_game_that_loads_the_cabinet_still_starts(lenient):
    table = lenient(games={"probe": "not a game"})
    table.tap(1)
    assert table.view.big == "No games"
    table.pause()
    assert "Volume" in labels(table)


def test_a_game_with_no_bot_is_finished_by_random_moves(make_table):
    table = make_table(games={"probe": dataclasses.replace(probe.PROBE, bot="")})
    table.start("Probe")
    table.finish_game()
    assert [json.loads(line).get("move") for line in table.record] == [None, *["point"] * 3]


@pytest.mark.parametrize(
    ("moves", "reason"), [([], "no move is legal"), ([probe.Point(0)], "did not end it")]
)
def test_random_moves_give_up_with_the_reason(lenient, slips, monkeypatch, moves, reason):
    monkeypatch.setattr("pi_app.bots.bot.MOST_RANDOM_MOVES", 20)
    slips["Referee.legal_moves"] = lambda: iter(moves)
    table = lenient(games={"probe": dataclasses.replace(probe.PROBE, bot="")})
    table.start("Probe")
    table.finish_game()
    assert "has no bot" in table.faults[0]
    assert reason in table.faults[0]


def test_a_phrase_that_raises_as_its_clips_are_found_stops_only_its_game(playing, monkeypatch):
    monkeypatch.setattr(Gallery, "clips", lambda _, words: 1 / 0 if words == "Llama" else [])
    in_a_step(playing, lambda host: host.say("Llama"))
    assert "ZeroDivisionError" in playing.faults[0]
    assert playing.view.line == "Choose a game"


def test_a_bot_of_another_class_is_named(lenient):
    table = lenient(games={"probe": dataclasses.replace(probe.PROBE, bot="builtins:dict")})
    table.start("Probe")
    table.finish_game()
    assert "builtins:dict must be a subclass of Bot" in table.faults[0]


@pytest.mark.parametrize("wait", ["soon", -1, float("nan")])
def test_a_bot_that_yields_no_time_is_told_what_to_yield(playing, slips, wait):
    slips["ProbeBot.act"] = lambda: iter([wait])
    playing.finish_game()
    assert f"a bot must yield the seconds to wait, not {wait!r}" in playing.faults[0]


def test_bots_need_a_game_to_finish_and_a_screen_to_touch(table):
    with pytest.raises(LookupError, match="no big screen"):
        next(Fingers(table.pins, table.daemon).point(OnPrompt()))
    with pytest.raises(Failure, match="no game has begun: the screen says 'Choose a game'"):
        table.finish_game()


def test_a_win_that_some_share_is_a_tie(lenient, slips):
    slips["Sitting.result"] = lambda: None
    level = Standing(players=("Fox", "Owl", "Frog"), scores=(1, 1, 0), turn=1)
    slips["Referee.standing"] = lambda: level
    table = lenient()
    table.start("Probe", players=3)
    slips["Referee.standing"] = lambda: replace(level, over=True, winners=(1, 2))
    table.tap(1)
    assert table.view.big == "A tie!"


def test_every_name_of_the_api_is_offered_for_completion():
    assert set(plugin.__all__) <= set(dir(plugin))


def test_a_last_game_that_no_longer_replays_is_named_and_kept(playing, slips, tmp_path):
    playing.pause()
    playing.choose("End game")
    playing.choose("Yes")
    before = stored(tmp_path)
    playing.pause()
    playing.choose("Last game")
    slips["Referee.apply"] = lambda: 1 / 0
    playing.choose("Probe")
    assert (playing.view.line, playing.view.warning) == ("Choose a game", "Can't resume Probe")
    slips.clear()
    assert stored(tmp_path) == before
