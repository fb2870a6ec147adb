import os
import shutil
import threading
from collections import Counter
from pathlib import Path

import pytest

from hardware.faults import Faults
from hardware.loop import Loop
from hardware.mock.clock import SimulatedLoop
from pi_app.store import SavedGame, Store, tables
from pi_app.store.history import past_games, record_lines
from tests.pi_app.store.games import HEADER, MOVES, OPEN, Rig, leave_as_if_killed
from wiring.errors import Refusal

UNFINISHED = (HEADER, *MOVES[:2])


def offered(folder):
    with Rig(folder) as rig:
        return rig.store.unfinished


def test_an_unfinished_game_is_offered_with_its_time_left(tmp_path):
    with Rig(tmp_path / "new" / "folder") as rig:
        assert rig.store.unfinished is None
        rig.start_game()
        rig.store.bookmark(17.5)
    assert offered(tmp_path / "new" / "folder") == SavedGame(UNFINISHED, 17.5)


def test_a_move_clears_the_time_left(tmp_path):
    with Rig(tmp_path) as rig:
        rig.store.begin(HEADER, OPEN)
        rig.store.bookmark(3)
        rig.store.append(MOVES[0], OPEN)
    assert offered(tmp_path).seconds_left is None


def test_a_resumed_game_stays_one_game(tmp_path):
    leave_as_if_killed(tmp_path / "data")
    with Rig(tmp_path / "data") as rig:
        assert rig.store.unfinished.lines == UNFINISHED
        rig.store.resume()
        rig.win_game()
    _, game = past_games(tmp_path / "data")
    assert record_lines(tmp_path / "data", game) == [HEADER, *MOVES]
    assert offered(tmp_path / "data") is None


def test_a_copy_of_the_database_alone_holds_every_finished_game(tmp_path):
    leave_as_if_killed(tmp_path / "data")
    shutil.copy(tmp_path / "data" / "games.sqlite3", tmp_path)
    assert record_lines(tmp_path, past_games(tmp_path)[0]) == [HEADER, *MOVES]


def test_an_undo_on_the_victory_screen_reopens_the_game(tmp_path):
    with Rig(tmp_path) as rig:
        rig.start_game()
        rig.win_game()
        rig.store.append('{"move": "undo"}', OPEN)
    assert offered(tmp_path).lines == (HEADER, *MOVES, '{"move": "undo"}')


def test_an_abandoned_game_is_kept_but_not_offered(tmp_path):
    with Rig(tmp_path) as rig:
        rig.start_game()
        rig.store.abandon()
    assert offered(tmp_path) is None
    assert len(past_games(tmp_path)) == 1


def test_a_replaced_game_can_be_gone_back_to_without_a_restart(tmp_path):
    with Rig(tmp_path) as rig:
        rig.start_game()
        rig.win_game()
        rig.start_game()
        [replaced] = rig.store.earlier
        rig.store.go_back_to(replaced)
        assert rig.store.latest.summary == replaced.summary
        assert replaced not in rig.store.earlier


def test_settings_outlive_the_store(tmp_path):
    with Rig(tmp_path) as rig:
        rig.store.remember("volume", "3")
        rig.store.remember("volume", "'; DROP TABLE games; --")
    with Rig(tmp_path) as rig:
        assert rig.store.setting("volume") == "'; DROP TABLE games; --"
        assert rig.store.setting("other") is None


@pytest.mark.parametrize("name", ["a b?c#d%41", "jeux d'été"])
def test_any_folder_name_will_do(tmp_path, name):
    leave_as_if_killed(tmp_path / name)
    assert offered(tmp_path / name).lines == UNFINISHED


def test_with_no_folder_lines_are_still_announced(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Rig(None) as rig:
        rig.start_game()
        assert (rig.stored, rig.store.pending) == (list(UNFINISHED), 0)
    assert not list(tmp_path.iterdir())


def test_a_second_store_on_the_folder_is_refused_until_the_first_closes(tmp_path):
    with Rig(tmp_path) as rig:
        rig.start_game()
        with pytest.raises(Refusal, match="already using this folder"):
            Rig(tmp_path)
    assert offered(tmp_path).lines == UNFINISHED


def test_the_loop_runs_on_while_a_line_waits_for_the_disk(tmp_path, monkeypatch):
    disk_is_free = threading.Event()
    write_lines = tables.write_lines
    monkeypatch.setattr(tables, "write_lines", lambda *a: disk_is_free.wait(30) and write_lines(*a))
    loop = Loop()
    store = Store(tmp_path, loop, Faults())
    seen = []

    def meanwhile():
        seen.append(("pending", store.pending))
        disk_is_free.set()

    def stored(line):
        seen.append(("on disk", len(past_games(tmp_path))))
        loop.stop()

    store.when_stored = stored
    store.begin(HEADER, OPEN)
    loop.call_later(0.05, meanwhile)
    loop.run()
    store.close()
    assert seen == [("pending", 1), ("on disk", 1)]


def test_a_folder_deleted_in_play_comes_back_with_the_whole_game(tmp_path):
    with Rig(tmp_path / "data") as rig:
        rig.start_game()
        shutil.rmtree(tmp_path / "data")
        rig.win_game()
    (game,) = past_games(tmp_path / "data")
    assert record_lines(tmp_path / "data", game) == [HEADER, *MOVES]


def test_each_line_is_written_once_however_long_the_game(tmp_path, monkeypatch):
    written = Counter()
    write_lines = tables.write_lines

    def counting(connection, game_id, first, lines):
        written.update(range(first, first + len(lines)))
        write_lines(connection, game_id, first, lines)

    monkeypatch.setattr(tables, "write_lines", counting)
    with Rig(tmp_path) as rig:
        rig.start_game()
        for _ in range(20):
            rig.store.append(MOVES[0], OPEN)
            rig.loop.advance(0)
    assert written == Counter(range(23))


def test_a_folder_that_was_never_played_in_has_no_past_games(tmp_path):
    assert past_games(tmp_path) == []


def test_a_refused_store_leaves_no_descriptor_open(tmp_path):
    def lowest_free_descriptor():
        with Path(os.devnull).open() as file:
            return file.fileno()

    with Rig(tmp_path):
        loop = SimulatedLoop()
        before = lowest_free_descriptor()
        with pytest.raises(Refusal):
            Store(tmp_path, loop, Faults())
        assert lowest_free_descriptor() <= before


def test_each_new_folder_is_synced_so_that_a_power_cut_cannot_lose_it(tmp_path, monkeypatch):
    synced = set()
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.add(os.fstat(descriptor).st_ino))
    folder = tmp_path / "new" / "data"
    Rig(folder).store.close()
    assert synced == {path.stat().st_ino for path in (tmp_path, folder.parent, folder)}
