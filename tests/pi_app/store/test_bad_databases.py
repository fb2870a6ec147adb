import random
import sqlite3
from contextlib import closing

import pytest

from pi_app.store.history import past_games, record_lines
from tests.pi_app.store.games import HEADER, MOVES, Rig, contents, leave_as_if_killed
from wiring.errors import Refusal

NAME = "games.sqlite3"


def editing(edit):
    return lambda path: path.write_bytes(edit(path.read_bytes()))


def running(script):
    def run(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)

    return run


EMPTY = editing(lambda data: b"")
ZEROED = editing(lambda data: bytes(len(data)))
HARMS = {
    "empty": (EMPTY, "is empty"),
    "zeroed": (ZEROED, "is damaged"),
    "zeroed after a page": (editing(lambda data: data[:4096].ljust(len(data), b"\0")), "damaged"),
    "cut in the header": (editing(lambda data: data[:50]), "is cut off"),
    "cut at a page": (editing(lambda data: data[:8192]), "is damaged"),
    "cut by a byte": (editing(lambda data: data[:-1]), "is cut off"),
    "newer": (running("PRAGMA user_version = 2"), "newer Buzztower"),
    "another program's": (running("PRAGMA application_id = 7"), "not a Buzztower database"),
    "a table gone": (running("DROP TABLE lines"), "is damaged"),
}


def harmed(folder, harm):
    with Rig(folder) as rig:
        rig.start_game()
    harm(folder / NAME)
    return contents(folder)


def assert_a_new_game_is_kept(rig, folder):
    rig.start_game()
    rig.win_game()
    assert not rig.faults.open
    assert record_lines(folder, past_games(folder)[-1]) == [HEADER, *MOVES]


@pytest.mark.parametrize(("harm", "reason"), HARMS.values(), ids=HARMS)
def test_a_bad_database_is_set_aside_unchanged(tmp_path, harm, reason):
    before = harmed(tmp_path, harm)
    with Rig(tmp_path) as rig:
        assert rig.store.unfinished is None
        assert reason in rig.faults.open["database"].detail
        assert f"{NAME}.set-aside-1" in rig.faults.open["database"].detail
        assert_a_new_game_is_kept(rig, tmp_path)
    assert contents(tmp_path)[f"{NAME}.set-aside-1"] == before[NAME]


@pytest.mark.parametrize(("harm", "reason"), HARMS.values(), ids=HARMS)
def test_history_refuses_a_bad_database_and_leaves_it_alone(tmp_path, harm, reason):
    before = harmed(tmp_path, harm)
    with pytest.raises(Refusal, match=reason):
        past_games(tmp_path)
    assert contents(tmp_path) == before


def test_a_second_bad_database_does_not_replace_the_first(tmp_path):
    first = harmed(tmp_path, ZEROED)[NAME]
    harmed(tmp_path, EMPTY)
    Rig(tmp_path).store.close()
    after = contents(tmp_path)
    assert (after[f"{NAME}.set-aside-1"], after[f"{NAME}.set-aside-2"]) == (first, b"")


@pytest.mark.parametrize("harm", [EMPTY, ZEROED, lambda path: path.unlink()])
def test_a_bad_databases_log_goes_aside_with_it(tmp_path, harm):
    folder = tmp_path / "data"
    leave_as_if_killed(folder)
    harm(folder / NAME)
    before = contents(folder)
    with Rig(folder) as rig:
        assert_a_new_game_is_kept(rig, folder)
    assert contents(folder)[f"{NAME}.set-aside-1-wal"] == before[f"{NAME}-wal"]


@pytest.mark.parametrize("harm", [EMPTY, ZEROED, lambda path: path.unlink()])
def test_the_index_is_never_synced_so_losing_it_loses_nothing(tmp_path, harm):
    folder = tmp_path / "data"
    leave_as_if_killed(folder)
    harm(folder / f"{NAME}-shm")
    with Rig(folder) as rig:
        assert rig.store.unfinished.lines == (HEADER, *MOVES[:2])
        assert not rig.faults.open


@pytest.mark.parametrize("length", [0, 10, 32, 33, 48, 56, 4152, 5000, 20_000, 30_000])
def test_a_log_cut_anywhere_by_a_power_cut_leaves_whole_moves(tmp_path, length):
    folder = tmp_path / "data"
    leave_as_if_killed(folder)
    editing(lambda data: data[:length])(folder / f"{NAME}-wal")
    for game in past_games(folder):
        assert record_lines(folder, game) in ([HEADER, *MOVES[:2]], [HEADER, *MOVES])
    with Rig(folder) as rig:
        assert_a_new_game_is_kept(rig, folder)


@pytest.mark.parametrize("place", [0, 5, 13, 26])
def test_a_log_with_a_damaged_header_does_not_stop_saving(tmp_path, place):
    folder = tmp_path / "data"
    leave_as_if_killed(folder)
    flip = editing(lambda data: data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :])
    flip(folder / f"{NAME}-wal")
    with Rig(folder) as rig:
        assert_a_new_game_is_kept(rig, folder)


@pytest.mark.parametrize("seed", range(40))
def test_no_damage_stops_a_new_game_from_being_saved(tmp_path, seed):
    chance = random.Random(seed)

    def scribble(data):
        # Where SQLite keeps something: each page's header, and its last rows.
        start = chance.randrange(0, len(data), 4096) + chance.choice([0, 4096 - 128])
        start += chance.randrange(120)
        return data[:start] + chance.randbytes(4) + data[start + 4 :]

    harmed(tmp_path, editing(scribble))
    with Rig(tmp_path) as rig:
        rig.start_game()
        assert not rig.faults.open
    with Rig(tmp_path) as rig:
        assert rig.store.unfinished.lines == (HEADER, *MOVES[:2])


def test_a_draft_left_by_a_power_cut_is_no_fault(tmp_path):
    (tmp_path / f"{NAME}.new").write_bytes(b"half a database")
    with Rig(tmp_path) as rig:
        assert not rig.faults.open
        assert_a_new_game_is_kept(rig, tmp_path)
