import errno
import os

import pytest

from wiring.errors import Failure, Refusal
from wiring.load import DEFAULT_CONFIG, load_config
from wiring.save import save_settings

HALF = {"knob": {"step": "half"}}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "cabinet.toml"
    path.write_bytes(DEFAULT_CONFIG.read_bytes())
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_the_value_changes(path, encoding, line_end):
    text = ("# Zoë's\n" + DEFAULT_CONFIG.read_text()).replace("\n", line_end)
    path.write_bytes(text.encode(encoding))
    save_settings(path, HALF)
    assert path.read_bytes() == text.replace('step = "full"', 'step = "half"').encode(encoding)


@pytest.mark.parametrize(
    "text",
    [
        "[KNOB]\nStep = FULL  # mine\n",
        'knob = {step = "full"}  # mine',
        "knob.a = 4  # mine\npi = 3\n[oled]\n",
        "[knob]  # mine\n[oled]\nchip = sh1106",
        "pi = zero2  # mine",
    ],
)
def test_any_shape_of_file_takes_the_change(path, text):
    path.write_text(text)
    before = load_config(path)
    save_settings(path, {"knob": {"step": "half", "reversed": True}})
    after = load_config(path)
    assert (after.knob.step, after.knob.reversed, after.knob.a) == ("half", True, before.knob.a)
    assert (after.pi, after.oled) == (before.pi, before.oled)
    assert "# mine" in path.read_text()


def test_a_missing_file_is_made(tmp_path):
    path = tmp_path / "new" / "cabinet.toml"
    save_settings(path, {"servos": {"ends_us": ((700, 2300),) * 4}})
    assert load_config(path).servos.ends_us == ((700, 2300),) * 4


def test_the_mode_and_a_link_are_kept(path):
    path.chmod(0o640)
    link = path.with_name("link.toml")
    link.symlink_to(path)
    save_settings(link, HALF)
    assert link.is_symlink()
    assert (path.stat().st_mode & 0o777, load_config(path).knob.step) == (0o640, "half")


def test_a_bad_change_is_not_written(path):
    with pytest.raises(Refusal, match="500 to 2500"):
        save_settings(path, {"servos": {"ends_us": [100, 2400]}})
    assert path.read_bytes() == DEFAULT_CONFIG.read_bytes()


@pytest.mark.parametrize("text", ["[knob\n", "knob = 3", "[knob]\n[knob]"])
def test_a_broken_file_is_left_alone(path, text):
    path.write_text(text)
    with pytest.raises(Refusal, match="line"):
        save_settings(path, HALF)
    assert path.read_text() == text


def test_a_full_disk_leaves_the_old_file_and_no_litter(path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(Failure, match="No space left"):
        save_settings(path, HALF)
    assert path.read_bytes() == DEFAULT_CONFIG.read_bytes()
    assert list(path.parent.iterdir()) == [path]


def test_text_that_the_files_encoding_cannot_hold_is_refused(path):
    path.write_bytes(before := "# Zoë's\n".encode("cp1252"))
    with pytest.raises(Refusal, match="Save it as UTF-8"):
        save_settings(path, {"pictures": {"folder": "象"}})
    assert path.read_bytes() == before


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="Only root gives files away.")
def test_a_save_under_sudo_keeps_the_files_owner(path):
    os.chown(path, 1234, 5678)
    save_settings(path, HALF)
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)


def test_a_file_that_loads_only_by_lenience_is_not_edited(path):
    path.write_text(before := "knob.a = 4\n[knob]\nb = 12\n")
    with pytest.raises(Refusal, match=r"can't be edited safely.*line 3"):
        save_settings(path, HALF)
    assert path.read_text() == before
