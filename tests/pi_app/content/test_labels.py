import pytest

from pi_app.content.gallery import Gallery
from wiring.errors import Refusal


def label_in(folder, content):
    (folder / "pictures").mkdir()
    (folder / "pictures/ice-cream.svg").touch()
    (folder / "labels.txt").write_bytes(content)
    return Gallery(assets={"quiz": folder}).for_game("quiz").label("ice-cream")


@pytest.mark.parametrize(
    "content",
    [
        *("ice-cream: café cone\r\n".encode(each) for each in ("utf-8-sig", "utf-16", "cp1252")),
        "# Labels: ours\n\n Ice cream\xa0: cafe\u0301\xa0cone  # pink\n".encode(),
    ],
)
def test_a_label_is_read_however_it_was_saved_or_typed(tmp_path, content):
    assert label_in(tmp_path, content) == "café cone"


@pytest.mark.parametrize(
    ("content", "refusal"),
    [
        (b"ice-cream = cone", ", line 1: write the picture's name, a colon"),
        (b"\nice-crem: cone", ", line 2: .* 'ice-crem'. Did you mean 'ice-cream'"),
        (b"fox: cub", ", line 1: .* 'fox'. Add its file"),
        (b"ice-cream: cone\nice-cream: tub", ", line 2: 'ice-cream' has another label"),
        (b"{\\rtf1\\ansi\nice-cream: cone\\\n}", ": this is rich text"),
    ],
)
def test_a_line_that_would_be_lost_is_refused(tmp_path, content, refusal):
    with pytest.raises(Refusal, match=f"labels.txt{refusal}"):
        label_in(tmp_path, content)
