import pytest

from tests.wiring.cabinets import cabinet, problems
from wiring.load import load_config
from wiring.save import save_settings


@pytest.mark.parametrize(
    ("other", "key", "bad", "remedy"),
    [
        ("button_mm = 30", "button_hole_mm", 29, 28),
        ("button_mm = 32.3", "button_hole_mm", 40, 30.3),  # 32.3 - 2 is just under 30.3
        ("board_height_mm = 60", "fit_mm", 0.9, 0.69),
    ],
)
def test_a_refusal_names_the_line_and_a_value_that_works(other, key, bad, remedy):
    text = f"[enclosure]\n{other}\n{key} = "
    (problem,) = problems(f"{text}{bad}")
    assert problem.startswith(f"cabinet.toml: line 3: enclosure.{key}: ")
    assert f" {remedy} " in problem
    assert getattr(cabinet(f"{text}{remedy}").enclosure, key) == remedy


def test_a_size_is_not_judged_against_the_default_for_an_unreadable_one():
    (problem,) = problems("[enclosure]\nbutton_mm = 1000\nbutton_hole_mm = 88")
    assert "from 24 to 100" in problem


def test_a_misfit_stops_neither_a_game_nor_a_calibration(tmp_path):
    path = tmp_path / "cabinet.toml"
    path.write_text("[enclosure]\nbutton_hole_mm = 60\nfit_mm = 1\n")
    assert len(problems(path.read_text())) == 2
    save_settings(path, {"knob": {"step": "half"}})
    assert load_config(path).knob.step == "half"
