"""Damage to the family's files is named, or passed over."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image

from pi_app.content import photos, shrinking, voice
from pi_app.content.family_folder import FamilyFolder
from pi_app.content.jpeg_preview import first_scan_as_baseline
from pi_app.content.po_file import Slip, entries_in
from pi_app.content.translations import Translations
from pi_app.content.unused_files import unused_files
from pi_app.content.wording import wording_in
from wiring.errors import Failure


def jpeg(**options):
    Image.new("RGB", (32, 32), "red").save(file := io.BytesIO(), "JPEG", **options)
    return file.getvalue()


def denied(*_, **__):
    raise PermissionError(13, "Permission denied")


def test_a_baseline_jpeg_has_no_preview():
    assert first_scan_as_baseline(jpeg()) is None


def test_a_damaged_progressive_jpeg_is_a_value_error():
    data = jpeg(progressive=True)
    scan, sampling = data.index(b"\xff\xda"), data.index(b"\xff\xc2") + 11
    for why, damaged in {
        "no scan": data[:scan],
        "bad sampling": data[:sampling] + b"\xff" + data[sampling + 1 :],
        "bad code": data[: scan + 14] + b"\xff\0" * 5000 + data[scan + 14 :],
    }.items():
        with pytest.raises(ValueError, match=why):
            first_scan_as_baseline(damaged)


@pytest.mark.skipif(not hasattr(os, "sysconf"), reason="memory is not measured")
def test_a_jpeg_with_no_preview_is_refused_if_memory_is_short(monkeypatch):
    monkeypatch.setattr(shrinking, "_MOST_PROGRESSIVE_BYTES", 0)
    monkeypatch.setattr(shrinking, "first_scan_as_baseline", lambda data: None)
    assert shrinking.shrunk(io.BytesIO(jpeg(progressive=True)), 64).size == (32, 32)
    monkeypatch.setattr(os, "sysconf", lambda name: 10)
    with pytest.raises(shrinking.TooLarge, match="MB of memory"):
        shrinking.shrunk(io.BytesIO(jpeg(progressive=True)), 64)


def test_a_very_long_picture_is_refused():
    Image.new("1", (70_000, 1)).save(file := io.BytesIO(), "PNG")
    with pytest.raises(shrinking.TooLarge, match="a side may have"):
        shrinking.shrunk(file, 64)


def test_a_temporary_folder_that_takes_no_copy_is_named(tmp_path, monkeypatch):
    (tmp_path / "Rex.jpg").write_bytes(jpeg())
    monkeypatch.setattr(photos, "NamedTemporaryFile", denied)
    with pytest.raises(Failure, match="no small copy could be made: Permission denied"):
        photos.Photo(tmp_path / "Rex.jpg").square()


def test_folders_that_cannot_be_listed_are_named(tmp_path, monkeypatch):
    (tmp_path / "languages").mkdir()
    family = FamilyFolder(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "iterdir", denied)
        patch.setattr(Path, "glob", denied)
        reasons = unused_files(family, (), is_read=True)
    why = "Permission denied. Check its permissions."
    assert reasons == {"clips": why, "languages": why}


def test_a_clip_whose_name_is_not_utf8_keeps_its_other_letters():
    assert voice.name_of(Path("ol\udce9 Rex.wav")) == "ol-rex"


def test_an_entry_needs_its_english():
    assert list(entries_in('msgstr "Hallo"')) == [Slip(1, "it has no msgid")]


def test_a_plural_may_have_a_context(tmp_path):
    entry = 'msgctxt "c"\nmsgid "win"\nmsgid_plural "wins"\nmsgstr[0] "Sieg"\nmsgstr[1] "Siege"'
    (tmp_path / "messages.po").write_text(entry)
    assert Translations(tmp_path / "messages.po").find("win", "c", 2) == "Siege"


def test_a_game_needs_no_wording_file(tmp_path):
    assert wording_in(tmp_path) == {}


def test_with_no_folder_no_file_is_unused():
    assert unused_files(FamilyFolder(""), (), is_read=True) == {}
