"""A game's printed piece must fit the paper."""

import pytest
from click.testing import CliRunner

from pi_app.commands import main
from pi_app.content.gallery import Gallery
from pi_app.content.kit_code import KitCode
from pi_app.engine.errors import GameFailure
from pi_app.plugin.printing import Booklet, KitOrder, KitPart, Piece, card_pages, impose
from pi_app.printing.game_parts import part_of
from tests.pi_app.plugin import probe

ORDER = KitOrder(KitCode(1, "busy", 0), Gallery(), single_sided=False)


def loose(*size):
    return KitPart(pieces={"Mats": [Piece(*size, print)]})


def imposed(*size):
    return KitPart(booklets=[Booklet("mats", "Mats", impose("Mats", [Piece(*size, print)]))])


@pytest.mark.parametrize("kit", [loose, imposed])
@pytest.mark.parametrize(("width", "height"), [(216, 100), (100, 298), (212, 290)])
def test_a_piece_that_no_paper_holds_is_an_error(slips, kit, width, height):
    slips["kit"] = lambda: kit(width, height)
    with pytest.raises(GameFailure, match=f"probe failed.* {width} by {height} mm runs off a4 and"):
        part_of(probe.PROBE, ORDER)


def test_a_folded_piece_counts_with_its_back(slips):
    pages = card_pages("Mats", [Piece(100, 160, print, print)], single_sided=True)
    slips["kit"] = lambda: KitPart(booklets=[Booklet("mats", "Mats", pages)])
    with pytest.raises(GameFailure, match=r"100 by 320 mm.*with its back if it is folded"):
        part_of(probe.PROBE, ORDER)


def test_a_piece_may_use_the_margins(slips):
    slips["kit"] = lambda: imposed(210, 279)
    assert part_of(probe.PROBE, ORDER).warnings == []


def test_a_piece_that_only_one_paper_holds_is_a_warning(slips):
    slips["kit"] = lambda: loose(100, 285)
    [warning] = part_of(probe.PROBE, ORDER).warnings
    assert "probe, a piece of 100 by 285 mm runs off letter paper" in warning
    assert part_of(probe.PROBE, ORDER, ["a4"]).warnings == []


def test_the_command_goes_by_the_paper_that_is_asked_for(slips, tmp_path, monkeypatch):
    slips["kit"] = lambda: loose(100, 285)
    monkeypatch.setattr("pi_app.commands.games.usable_games", lambda: {"probe": probe.PROBE})
    monkeypatch.setattr("pi_app.printing.writer.pdf_of", lambda *_: b"")
    result = CliRunner().invoke(main, ["kit", "--out", str(tmp_path), "--paper", "letter"])
    assert result.exit_code == 1
    assert "runs off letter paper" in result.stderr
    assert "The kit is made without it." in result.stderr
