import errno
import logging
import signal
from contextlib import contextmanager

import pytest

from pi_app.store.history import past_games, record_lines
from pi_app.store.store import RECOVERY_SECONDS, RETRY_SECONDS
from pi_app.store.writer import MAX_WAITING_GAMES
from tests.pi_app.store.games import HEADER, MOVES, Rig

resource = pytest.importorskip("resource")


@contextmanager
def full_disk():
    """The kernel refuses every write to a file. The system test fills a real disk."""
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_play_goes_on_with_one_warning_and_the_game_is_saved_later(tmp_path, caplog):
    with Rig(tmp_path) as rig:
        with full_disk():
            rig.start_game()
            rig.win_game()
            rig.loop.advance(5 * RETRY_SECONDS)
        assert (rig.stored, rig.store.pending) == ([HEADER, *MOVES], 0)
        assert rig.faults.open["disk"].brief == "Can't save games"
        assert [record.levelno for record in caplog.records] == [logging.WARNING]
        rig.loop.advance(RETRY_SECONDS + RECOVERY_SECONDS)
        assert not rig.faults.open
    (game,) = past_games(tmp_path)
    assert record_lines(tmp_path, game) == [HEADER, *MOVES]


def test_a_disk_that_works_by_fits_and_starts_is_one_fault(tmp_path, caplog):
    with Rig(tmp_path) as rig:
        for _ in range(10):
            with full_disk():
                rig.start_game()
            rig.loop.advance(2 * RETRY_SECONDS)
    assert caplog.text.count("Can't save games") == 1


def test_a_disk_that_is_full_from_the_start_leaves_nothing_to_set_aside(tmp_path):
    with full_disk(), Rig(tmp_path) as rig:
        rig.start_game()
    assert "disk" in rig.faults.open
    assert not list(tmp_path.iterdir())


def test_a_game_can_be_resumed_from_a_full_disk(tmp_path):
    with Rig(tmp_path) as rig:
        rig.start_game()
    with full_disk(), Rig(tmp_path) as rig:
        saved = rig.store.unfinished
        rig.win_game()
    assert saved.lines == (HEADER, *MOVES[:2])
    assert list(rig.faults.open) == ["disk"]
    assert record_lines(tmp_path, past_games(tmp_path)[0]) == list(saved.lines)


def test_only_the_newest_games_wait_for_a_disk_that_stays_full(tmp_path):
    with Rig(tmp_path) as rig, full_disk():
        for _ in range(MAX_WAITING_GAMES + 5):
            rig.start_game()
    assert len(past_games(tmp_path)) == MAX_WAITING_GAMES


def test_a_folder_that_cannot_be_made_is_only_a_warning(tmp_path):
    (tmp_path / "file").write_text("mine")
    with Rig(tmp_path / "file" / "data") as rig:
        rig.start_game()
    assert "Not a directory" in rig.faults.open["disk"].detail
    assert (tmp_path / "file").read_text() == "mine"


def test_saving_is_tried_again_after_10_seconds(tmp_path):
    with Rig(tmp_path) as rig:
        with full_disk():
            rig.start_game()
        rig.loop.advance(9.9)
        assert past_games(tmp_path) == []
        rig.loop.advance(0.2)
        assert len(past_games(tmp_path)) == 1


def test_trying_again_does_not_read_the_whole_database_again(tmp_path, monkeypatch):
    Rig(tmp_path).store.close()
    checked = []
    monkeypatch.setattr("pi_app.store.writer._check_every_page", checked.append)
    with Rig(tmp_path) as rig, full_disk():
        rig.start_game()
        rig.loop.advance(5 * RETRY_SECONDS)
    assert len(checked) == 1


def test_a_folder_that_cannot_be_locked_is_not_written_to(tmp_path, monkeypatch):
    def refuse(descriptor, operation):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", refuse)
    with Rig(tmp_path) as rig:
        rig.start_game()
    assert "No locks available" in rig.faults.open["disk"].detail
    assert not list(tmp_path.iterdir())
