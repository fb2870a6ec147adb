import json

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
