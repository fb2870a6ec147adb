import ast
import re

import pytest

from pi_app.assets import ASSETS
from pi_app.content.gallery import Gallery
from pi_app.content.wording import Versions, versions_of, wording_in
from tests.installing import EXAMPLES
from wiring.errors import Refusal

SOURCE = ASSETS.parent
OWNERS = {
    "shared": [SOURCE / name for name in ("bots", "cabinet", "display", "engine", "shell")],
    "pictureka": [SOURCE / "games/pictureka"],
    "small-world": [SOURCE / "games/small_world"],
    "hide-and-peek": [EXAMPLES / "hide-and-peek/buzztower_hide_and_peek"],
}
KNOB = re.compile(r"\b(knob|dial|clockwise|click\w*|turn (to|it|back))\b", re.IGNORECASE)
LAMPS = re.compile(r"\b(your light|buzzers? lights?|lit buzzer|lamps?\b.* lit)\b", re.IGNORECASE)


def sentences_of(owner):
    """Every literal that could be said or shown, but for kits and translators."""
    for path in (path for folder in OWNERS[owner] for path in folder.rglob("*.py")):
        if path.parent.name == "print" or path.name in ("kit.py", "messages.py"):
            continue
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in nodes:
            match node:
                case ast.Constant(str(text)) if node not in docstrings:
                    yield text


def assets_of(owner):
    return ASSETS if owner == "shared" else OWNERS[owner][0] / "assets"


@pytest.mark.parametrize("owner", OWNERS)
def test_whatever_names_the_knob_or_a_lamp_has_its_versions_and_none_is_left_over(owner):
    texts, folder = set(sentences_of(owner)), assets_of(owner)
    sentences = {text for text in texts if " " in text.strip()}
    of_the_knob = set(filter(KNOB.search, sentences))
    assert of_the_knob
    for sentence in of_the_knob:
        versions = versions_of(sentence, [folder])
        assert versions.buzz, sentence
        assert versions.pad, sentence
        assert not KNOB.search(versions.buzz + versions.pad), sentence
        assert not re.search("blue|orange|green|yellow", versions.pad), sentence
    for sentence in filter(LAMPS.search, sentences):
        assert versions_of(sentence, [folder]).no_lamps, sentence
    assert wording_in(folder).keys() <= texts


def test_a_games_own_version_comes_before_the_shared_one(tmp_path):
    phrase = "Click the knob to start."
    (tmp_path / "wording.toml").write_text(f'["{phrase}"]\nbuzz = "Green for go!"')
    gallery = Gallery(assets={"quiz": tmp_path})
    assert gallery.for_game("quiz").versions(phrase).buzz == "Green for go!"
    assert gallery.versions(phrase).buzz == "Press the green button to start."
    assert gallery.versions("Well done!") == Versions()


@pytest.mark.parametrize(
    ("text", "cause"), [("[a]\nbuz = 'b'", "'a'.*`buz`.*buzz, pad"), ("[a", "']'")]
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, text, cause):
    (tmp_path / "wording.toml").write_text(text)
    with pytest.raises(Refusal, match=f"wording.toml: .*{cause}"):
        wording_in(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad_or_a_web_page_is_read(tmp_path, encoding):
    text = '["Say “café”, then turn."]\r\nbuzz =\xa0“Olé!”\r\n'
    (tmp_path / "wording.toml").write_bytes(text.encode(encoding))
    assert wording_in(tmp_path) == {"Say “café”, then turn.": Versions(buzz="Olé!")}
