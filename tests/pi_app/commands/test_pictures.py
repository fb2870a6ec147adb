import json

import pytest
from click.testing import CliRunner

from pi_app.commands import main
from tests.pi_app.content.family import family_gallery


def pictures(*arguments):
    return CliRunner().invoke(main, ["pictures", *map(str, arguments)])


def test_it_lists_what_a_task_may_name():
    result = pictures()
    assert " life ring;" in result.stdout
    assert " things with wheels;" in result.stdout


def test_it_says_which_clips_are_still_to_be_recorded(tmp_path):
    family_gallery(tmp_path, "Rex.png", tasks="our toys: kite, drum, doll\nloud: Rex, drum, bell")
    (tmp_path / "clips").mkdir()
    (tmp_path / "clips" / "Our toys.wav").touch()
    result = pictures(tmp_path)
    assert "Your pictures (1):\n  Rex\n" in result.stdout
    assert "record (1):\n  clips/loud.wav\n" in result.stdout


def test_json_holds_the_table(tmp_path):
    family_gallery(tmp_path, "Rex.png", tasks="loud: Rex, drum, bell, lion?")
    table = json.loads(pictures(tmp_path, "--json").stdout)
    assert table["tasks"]["loud"] == {"yes": ["bell", "drum", "Rex"], "arguable": ["lion"]}
    assert "Rex" in table["pictures"]


def test_a_bad_folder_is_refused(tmp_path):
    family_gallery(tmp_path, tasks="loud: drum, bell, lino")
    result = pictures(tmp_path, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "line 1" in result.stderr


def test_every_file_is_used_or_named_with_the_reason(tmp_path):
    family_gallery(tmp_path, "Rex.png", "Jo.jfif", "rex.jfif", tasks="loud: Jo.jfif, drum, bell")
    used = ["Clips/Loud.ogg", "Clips/Rex.wav", "Clips/things with wheels.mp3", "Clips/Paused.wav"]
    reasons = {
        "Clips/loud.wav": "Clips/Loud.ogg is played",
        "Clips/pets.m4a": "Convert it",
        "Clips/things with weels.wav": "Did you mean things-with-wheels.wav?",
        "Clips/._pets.wav": "dot",
        "Clips/old": "not folders",
        "holiday": "no folder but clips",
        "pets.wav": "belongs in clips/",
        "task.txt": "no game reads",
        ".Al.png": "dot",
        "torn.jfif": "not a PNG or JPEG",
        "rex.jfif": "same name",
    }
    for name in ("Clips/old", "holiday"):
        (tmp_path / name).mkdir(parents=True)
    for name in (*used, *reasons):
        (tmp_path / name).touch()
    result = pictures(tmp_path)
    assert result.exit_code == 0
    assert "Your pictures (2):\n  Jo; Rex\n" in result.stdout
    assert "record (" not in result.stdout
    unused = json.loads(pictures(tmp_path, "--json").stdout)["unused"]
    assert set(unused) == set(reasons)
    for name, reason in reasons.items():
        assert reason in unused[name]
        assert f"  {name}: {unused[name]}\n" in result.stdout


def test_every_bad_picture_is_named_at_once(tmp_path):
    for name in ("Al.png", "Jo.heic"):
        (tmp_path / name).touch()
    result = pictures(tmp_path)
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 2)


@pytest.mark.parametrize("name", ["Rex.png", "tasks.txt"])
def test_kit_refuses_a_bad_folder_even_for_a_code_that_needs_none(tmp_path, name):
    (tmp_path / name).write_text("pets: unicron")
    words = ["kit", "--code", "00X5GJ", "--pictures", tmp_path, "--out", tmp_path / "kit"]
    result = CliRunner().invoke(main, list(map(str, words)))
    assert result.exit_code == 2
    assert name in result.stderr
