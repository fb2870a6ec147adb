import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from pi_app.commands import main

PICTUREKA = """\
{"format": 1, "game": "pictureka", "players": ["Fox", "Owl"], "first": 1, "wins": 6}
{"move": "colour", "colour": "green"}
{"move": "number", "number": 4}
{"move": "verdict", "success": true}
{"move": "colour", "colour": "red"}
{"move": "bid", "seat": 2, "count": 5}
{"move": "pass", "seat": 1}
{"move": "verdict", "success": false}
{"move": "colour", "colour": "blue"}
{"move": "buzz", "seat": 2}
{"move": "verdict", "success": false}
{"move": "skip"}
"""
HEADER = '{"format": 1, "game": "small-world"}\n'
SMALL_WORLD = f"""{HEADER}{{"move": "clock"}}
{{"move": "flip", "boards": [1, 3]}}
{{"move": "match", "count": 2}}
{{"move": "end_turn"}}
"""


@pytest.fixture
def replay(tmp_path):
    def run(content, *flags):
        path = tmp_path / "game.jsonl"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(main, ["replay", str(path), *flags], catch_exceptions=False)

    return run


def standing(result, *keys):
    assert result.exit_code == 0, result.stderr
    return [json.loads(result.stdout)[key] for key in keys]


def test_a_pictureka_record(replay):
    result = replay(PICTUREKA, "--json")
    assert standing(result, "over", "winners", "scores", "turn") == [False, [], [1, 0], 2]
    assert replay(PICTUREKA).stdout == "Pictureka!\n  Fox: 1\n  Owl: 0\nIt is Owl's turn.\n"


def test_a_small_world_record(replay):
    expected = [[4, 0], 2, 2, [True, False, True, False]]
    assert standing(replay(SMALL_WORLD, "--json"), "scores", "turn", "clock", "flipped") == expected


@pytest.mark.parametrize(
    "saved",
    [
        PICTUREKA.encode("utf-8-sig"),
        PICTUREKA.replace("\n", "\r\n").encode("utf-16"),
        PICTUREKA.encode("utf-16-be"),
        PICTUREKA.replace("\n", "\r"),
        "\n\n" + PICTUREKA.replace("\n", " \n\t\n").rstrip(),
        PICTUREKA.upper(),
        PICTUREKA.title(),
        PICTUREKA.replace(": 2", ": 2.0").replace(": 4", ': "4"').replace("false", '"false"'),
        PICTUREKA.replace('"skip"', '"skip", "time": 12.5, "note": {"by": "Mum"}'),
    ],
)
def test_a_record_as_people_save_it(replay, saved):
    assert standing(replay(saved, "--json"), "scores", "turn") == [[1, 0], 2]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "line 1: the record is empty"),
        ('{"move": "clock"}', "line 1: the header is missing"),
        ('{"format": 1}', 'line 1: there is no "game". Add one of: pictureka, small-world'),
        ('{"format": 2, "game": "small-world"}', "line 1: format 2 is newer"),
        ('{"format": 0, "game": "small-world"}', "line 1: there is no format 0"),
        ('{"format": true, "game": "small-world"}', 'got "bool"'),
        ('{"game": "smallworld"}', 'Did you mean "small-world"?'),
        ('{"gaem": "small-world"}', 'unknown key "gaem". Did you mean "game"?'),
        ('{"game": "small-world", "end_at": 5}', 'Did you mean "ends_at"?'),
        ('{"game": "small-world", "ends_at": 9}', '"ends_at"'),
        ('{"game": "small-world", "first": 3}', '"first" must be a team from 1 to 2'),
        ('{"game": "pictureka", "players": ["Solo"]}', '"players"'),
        (HEADER + '\n{"move": "clok"}', 'line 3: unknown move "clok". Did you mean "clock"?'),
        (HEADER + '{"move": "buzz", "seat": 1}', 'line 2: unknown move "buzz"'),
        (HEADER + '{"move": "été\\u009b"}', r'unknown move "été\x9b"'),
        (HEADER + '{"move": ["clock"]}', "line 2: unknown move"),
        (HEADER + '{"move": "match", "count": 0}', "line 2: illegal move: a count is 1 to 99"),
        (HEADER + '{"move": "match", "count": true}', 'line 2: expected "int"'),
        (HEADER + '{"move": "match", "count": 1, "Count": 2}', '"count" has two values'),
        (HEADER + '{"move": "match", "count": ' + "9" * 5000 + "}", "line 2: a number is far"),
        (HEADER + '{"move": "match", "count": 2.5}', 'line 2: expected "int"'),
        (HEADER + '{"move": "match", "count": NaN}', 'line 2: expected "int"'),
        (HEADER + '{"move": "undo"}', "line 2: illegal move: there is no move to undo"),
        (HEADER + '{"move": "clo', "line 2: not JSON"),
        (HEADER + "[1]", "line 2: not a JSON object"),
        (HEADER + HEADER, "line 2: this is a second header"),
        (HEADER + "[" * 50_000, "line 2: nested more than 32 deep"),
        (HEADER + " x" * 50_000, "line 2: longer than 65,536 characters"),
        (HEADER * 500_000, "larger than the limit"),
        (b"\x00\x00\x01\x02\xff", "not a text file"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_record_is_refused_with_its_line(replay, content, message):
    result = replay(content, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "game.jsonl" in result.stderr
    assert message in result.stderr


def test_names_stay_text(replay):
    result = replay('{"game": "pictureka", "players": ["\\u001b[2J[b]", "Zoë \\u2028"]}')
    assert "\\x1b[2J[b]: 0" in result.stdout
    assert "Zoë" in result.stdout


def test_a_dealt_record_with_no_seed_is_judged_as_a_box_game(replay):
    dealt = SMALL_WORLD.replace('"format": 1', '"deal": true').replace(
        "2}", '2, "cards": ["a", "b"]}'
    )
    assert standing(replay(dealt, "--json"), "scores") == [[4, 0]]


def test_long_runs_of_undo(replay):
    moves = '{"move": "match", "count": 1}\n' * 20_000 + '{"move": "undo"}\n' * 19_999
    assert standing(replay(HEADER + moves, "--json"), "scores") == [[1, 0]]


def test_a_dealt_record_whose_family_pictures_are_missing_is_judged_as_a_box_game(replay):
    record = Path(__file__).parents[2] / "released/d74b9c8/pictureka-family-finished/record.jsonl"
    assert standing(replay(record.read_bytes(), "--json"), "over") == [True]
