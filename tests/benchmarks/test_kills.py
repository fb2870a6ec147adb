import pytest

from benchmarks.kills import find_loss, soak, stored_records
from tests.pi_app.store.games import HEADER, MOVES, leave_as_if_killed


@pytest.mark.guide
def test_ten_kills_lose_no_stored_move(tmp_path):
    tally = soak(10, seed=1, scratch=tmp_path)
    assert tally.losses == []
    assert tally.kills["in play"] >= 5


def test_the_soak_would_notice_a_loss(tmp_path):
    folder = tmp_path / "data"
    leave_as_if_killed(folder)
    before = stored_records(folder)[:1]
    assert find_loss(folder, before, [HEADER, *MOVES[:2]]) is None
    assert find_loss(folder, before, [HEADER, *MOVES]) == "4 lines were announced, and 3 are stored"
    assert find_loss(folder, [[HEADER]], []) == "an earlier game changed"
    (folder / "games.sqlite3").write_bytes(b"")
    assert "set aside" in find_loss(folder, [], [])
