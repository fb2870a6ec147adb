import errno
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image
from pypdfium2 import raw

from pi_app.commands import main
from pi_app.commands.kit import _new_code
from pi_app.content.gallery import Gallery
from pi_app.engine.discovery import installed_games
from pi_app.games.pictureka.tiles.tasks import load_tasks
from pi_app.games.pictureka.tiles.tile_set import tile_set
from pi_app.printing import contents
from tests.pi_app.printing.printed import sides_of


def kit(out, *options):
    return CliRunner().invoke(main, ["kit", "--out", str(out), *map(str, options)])


@pytest.fixture
def only_task_cards(monkeypatch):
    """Keeps to the file that shows most of a kit's code, since a whole kit takes seconds."""
    whole = contents.booklets
    monkeypatch.setattr(contents, "booklets", lambda *args, **named: whole(*args, **named)[4:5])


def test_the_printed_code_makes_the_same_file_again(tmp_path, only_task_cards):
    first = kit(tmp_path / "new" / "kit", "--paper", "A4", "--density", "roomy")
    code = first.stdout.split()[2]
    again = kit(tmp_path / "again", "--paper", "a4", "--code", code.lower())
    assert (first.exit_code, again.exit_code) == (0, 0)
    assert "100%" in first.stderr
    (pdf,) = (tmp_path / "again").iterdir()
    assert pdf.read_bytes() == (tmp_path / "new" / "kit" / pdf.name).read_bytes()


def test_a_familys_pictures_and_words_are_printed_as_they_are(tmp_path):
    folder = tmp_path / "ours"
    folder.mkdir()
    Image.new("RGB", (80, 60), "orange").save(folder / "Rex.png")
    (folder / "tasks.txt").write_text(
        "<b>Zoë's</b> (things: crab, cow, bus\n好的: crab, cow, pig\n", encoding="utf-8"
    )
    config = tmp_path / "cabinet.toml"
    config.write_text('[pictures]\nfolder = "ours"\n')
    result = kit(
        tmp_path / "kit", "--config", config, "--seed", 1, "--paper", "a4", "--game", "pictureka"
    )
    assert result.exit_code == 0, result.output
    assert "can't print '好的'" in result.stderr
    cards = sides_of(*(tmp_path / "kit").glob("*-pictureka-cards.pdf"))
    assert any("<b>Zoë's</b> (things" in side.words for side in cards)
    sides = sides_of(*(tmp_path / "kit").glob("*-pictureka-tiles.pdf"))
    assert any(any(side.page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])) for side in sides)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--code", "hello"], "is not a kit code"),
        (["--code", "00TRN4", "--seed", "0"], "Give --code without them"),
        (["--back-shift", "6", "0"], "from -5 to 5"),
        (["--back-shift", "0", "nan"], "from -5 to 5"),
        (["--language", "tlh"], "is not installed"),
        (["--paper", "a3"], "'a4', 'letter'"),
        (["--pictures", "no-such-folder"], "no-such-folder"),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(tmp_path, options, message):
    result = kit(tmp_path / "kit", *options)
    assert result.exit_code == 2
    assert message in result.stderr
    assert not (tmp_path / "kit").exists()


def test_a_file_in_the_folders_place_is_refused_and_kept(tmp_path):
    (tmp_path / "kit").write_text("mine")
    result = kit(tmp_path / "kit")
    assert result.exit_code == 2
    assert "Choose another with --out" in result.stderr
    assert (tmp_path / "kit").read_text() == "mine"


def test_a_full_disk_leaves_the_earlier_kit_whole(tmp_path, only_task_cards, monkeypatch):
    assert kit(tmp_path, "--seed", 1).exit_code == 0
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    write_bytes = Path.write_bytes

    def fill_up(path, data):
        if data and path.name.startswith("letter"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    result = kit(tmp_path, "--seed", 2)
    assert result.exit_code == 1
    assert "No space left on device" in result.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_without_the_extra_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "svglib", None)
    result = kit(tmp_path)
    assert result.exit_code == 1
    assert "needs svglib" in result.stderr
    assert "pip install '.[kit]'" in result.stderr


def polish(folder):
    (folder / "languages" / "pl").mkdir(parents=True)
    (folder / "languages" / "pl" / "messages.po").write_text(
        'msgid "Race to find"\nmsgstr "Kto pierwszy\u202f!"\n\n'
        'msgid "Flip a tile"\nmsgstr "Odwróć"\n\n'
        'msgid "{count} card (not needed with the cabinet)"\n'
        'msgid_plural "{count} cards (not needed with the cabinet)"\n'
        'msgstr[0] "Karta"\nmsgstr[1] "Karty: {count}"\n',
        encoding="utf-8",
    )
    config = folder / "cabinet.toml"
    config.write_text('language = "pl"\n[pictures]\nfolder = "."\n')
    return config


def test_the_configs_language_changes_the_words_but_no_name_or_code(tmp_path, only_task_cards):
    options = "--config", polish(tmp_path / "ours"), "--seed", 1, "--paper", "a4"
    theirs = kit(tmp_path / "pl", *options, "--game", "pictureka")
    english = kit(tmp_path / "en", *options, "--game", "pictureka", "--language", "en")
    assert theirs.stdout.replace("/pl.", "/en.") == english.stdout
    assert "can't print ć. " in theirs.stderr
    (pdf,) = (tmp_path / "pl").iterdir()
    assert b"/Lang (pl)" in pdf.read_bytes()
    assert b"/Title (Buzztower: Karty: 63)" in pdf.read_bytes()
    assert any("Kto pierwszy !" in side.words for side in sides_of(pdf))
    assert any("Race to find" in side.words for side in sides_of(tmp_path / "en" / pdf.name))


def test_a_familys_kit_has_one_code_and_one_set_of_tiles_in_any_language(tmp_path):
    for name in ("dog", "le chat"):  # namesakes of ours, in English and in French
        Image.new("RGB", (80, 60), "orange").save(tmp_path / f"{name}.png")
    (tmp_path / "tasks.txt").write_text("Back: dog, le chat, bus\nthings with wheels: le chat")

    def kit_in(language):
        gallery = Gallery(tmp_path).in_language(language)
        code = str(_new_code(7, "roomy", installed_games(), gallery))
        tiles = tile_set(code, gallery)
        return code, [tiles.face(tile, False) for tile in range(1, 10)], load_tasks(gallery)

    assert kit_in("fr") == kit_in("es") == kit_in("en")


def test_a_game_with_no_kit_is_refused(tmp_path, monkeypatch):
    game = replace(installed_games()["pictureka"], kit=None)
    monkeypatch.setattr("pi_app.commands.games.usable_games", lambda: {game.name: game})
    result = kit(tmp_path, "--game", game.name)
    assert (result.exit_code, "has nothing to print" in result.stderr) == (2, True)
