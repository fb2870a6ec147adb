import pytest

from pi_app.engine.result import Result
from pi_app.games.pictureka.steps.flow import PicturekaFlow
from pi_app.plugin.rules import Correct
from tests.pi_app.games.pictureka.playing import QUICK, draw, from_menu, sitting_of


@pytest.mark.parametrize(("before", "at_victory"), [(None, 7), (5, 7), (9, 9)])
def test_undoing_a_victory_puts_back_the_best(make_table, monkeypatch, before, at_victory):
    monkeypatch.setattr(PicturekaFlow, "result", lambda _: Result("kind", 7, ("Seven",)))
    table = make_table(QUICK)
    host = table.daemon.host
    host.bests.put("pictureka", "kind", before)
    draw(table, "green", then=[Correct(1, 6)])
    assert host.best("kind") == at_victory
    from_menu(table, "Undo")
    assert not sitting_of(table).record.standing.over
    assert host.best("kind") == before
