import json

import pytest
from click.testing import CliRunner

from pi_app.commands import main

RACE = "0,buzzer3,1 1000,buzzer1,1 1008,buzzer1,0 1012,buzzer1,1 90000,buzzer1,0"
ONE_CYCLE = "1000,knob_a,1 2000,knob_b,1 3000,knob_a,0 4000,knob_b,0"


@pytest.fixture
def trace(tmp_path):
    def trace(rows, *options):
        path = tmp_path / "edges.csv"
        path.write_text("\n".join(["time_us,input,level", *rows.split()]))
        return CliRunner().invoke(main, ["trace", str(path), *options])

    return trace


@pytest.fixture
def fields(trace):
    return lambda rows, *options: json.loads(trace(rows, "--json", *options).stdout)


def test_a_bouncy_press_beats_a_buzzer_that_was_closed_from_the_start(fields):
    assert fields(RACE) == {
        "presses": [{"input": "buzzer1", "time_us": 1000}],
        "winner": "buzzer1",
        "dead_heat": [],
        "detents": 0,
        "margin_us": None,
        "stuck": ["buzzer3"],
    }


def test_rows_may_be_out_of_order_or_repeated(fields):
    assert fields(" ".join(reversed(RACE.split() * 2))) == fields(RACE)


def test_the_last_levels_hold_for_long_enough_to_count(fields):
    assert fields("1,buzzer2,1")["winner"] == "buzzer2"


def test_the_last_row_at_time_0_sets_the_starting_level(fields):
    assert fields("0,buzzer2,1 0,buzzer2,0 500,buzzer2,1")["winner"] == "buzzer2"


def test_a_buzzer_closed_at_the_start_can_win_after_it_opens(fields):
    result = fields("0,buzzer2,1 9000,buzzer2,0 39000,buzzer2,1")
    assert (result["winner"], result["stuck"]) == ("buzzer2", [])


def test_the_knob_is_a_press_but_never_a_winner(fields):
    result = fields("1000,knob_push,1")
    assert (result["presses"], result["winner"]) == (
        [{"input": "knob_push", "time_us": 1000}],
        None,
    )


def test_a_dead_heat_always_has_the_same_winner(fields):
    rows = ["1000,buzzer5,1", "1019,buzzer2,1", "1020,buzzer1,1"]
    result = fields(" ".join(rows))
    assert (result["dead_heat"], result["winner"]) == (["buzzer2", "buzzer5"], "buzzer5")
    assert fields(" ".join(reversed(rows))) == result


def test_the_config_says_what_kind_of_knob_it_is(fields, tmp_path):
    config = tmp_path / "cabinet.toml"
    config.write_text('[knob]\nstep = "half"\n')
    assert fields(ONE_CYCLE)["detents"] == 1
    assert fields(ONE_CYCLE, "--config", str(config))["detents"] == 2


def test_without_json_it_tells_the_race_in_words(trace):
    assert trace(f"{RACE} 3250,buzzer2,1 {ONE_CYCLE}").stdout.splitlines() == [
        "        1.000 ms  buzzer1",
        "        3.250 ms  buzzer2",
        "buzzer1 wins by 2.250 ms.",
        "The knob ended 1 click clockwise.",
        "buzzer3 is stuck: it was closed from start to end.",
    ]
    assert trace("").stdout == "No buzzer was pressed.\n"
    assert "A dead heat (buzzer1, buzzer2)" in trace("5,buzzer1,1 5,buzzer2,1").stdout


def test_a_bad_row_is_refused_on_standard_error(trace):
    result = trace("1000,buzzer9,1", "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "edges.csv, line 2: 'buzzer9' is not an input" in result.stderr


def test_a_lone_press_has_no_margin_and_one_on_usb_has_a_rough_one(trace, tmp_path):
    assert "buzzer1 wins.\n" in trace(RACE).stdout
    path = tmp_path / "usb.csv"
    path.write_text(
        "time_us,input,level,usb_device,interval_us\n8000,buzzer2,1,a,8000\n24000,buzzer1,1,a,8000"
    )
    assert "buzzer2 wins by about 16 ms." in CliRunner().invoke(main, ["trace", str(path)]).stdout
