import subprocess
import sys
from pathlib import Path

import pytest

from wiring.boot_file.__main__ import rewritten
from wiring.boot_file.block import BEGIN, END, with_block
from wiring.errors import Refusal

PATH = Path("config.txt")
SETTINGS = ["dtparam=spi=off"]
CM4 = "dtoverlay=w1-gpio\n[cm4]\notg_mode=1\n"


@pytest.mark.parametrize(
    ("original", "added", "kept"),
    [
        (CM4, "", ""),
        (CM4, "# a note\n", ""),
        (CM4, "arm_boost=1\n", "[all]\n"),
        (CM4, "[all]\narm_boost=1\n", ""),
        (CM4, "[gpio4=1]\narm_boost=1\n", "[all]\n"),
        (CM4, "dtparam=gpiopin=5\n", "[all]\ndtoverlay=\n"),
        (CM4, "[all]\ndtparam=gpiopin=5\n", "[all]\ndtoverlay=\n"),
        (CM4, "dtoverlay=dht11\ndtparam=gpiopin=5\n", "[all]\n"),
        (CM4 + "[all]\n", "arm_boost=1\n", ""),
        ("include ends-in-a-filter.txt\n", "arm_boost=1\n", "[all]\n"),
    ],
)
def test_the_owners_later_lines_mean_the_same_once_the_block_is_gone(original, added, kept):
    installed = with_block(original, SETTINGS, PATH) + added
    assert with_block(installed, SETTINGS, PATH) == installed
    assert with_block(installed, [], PATH) == original + kept + added


def test_the_block_ends_an_overlay_that_an_include_may_have_loaded():
    block = f"{BEGIN}\n[all]\ndtoverlay=\ndtparam=spi=off\n{END}\n"
    assert with_block("include a.txt", SETTINGS, PATH) == "include a.txt\n" + block


def test_a_block_with_no_end_is_refused():
    with pytest.raises(Refusal, match="is gone"):
        with_block(f"{BEGIN}\nmine=1\n", [], PATH)


def test_the_installers_command_keeps_every_byte_and_removes_without_the_venv(tmp_path):
    def run(*words):
        command = [sys.executable, *words]
        return subprocess.check_output(command, cwd=Path(__file__).parents[3])

    boot, original = tmp_path / "config.txt", b"\xef\xbb\xbf# caf\xe9\r\n[cm4]\r\n\r\n"
    boot.write_bytes(original)
    installed = run("-m", "wiring.boot_file", boot, "wiring/cabinet.toml")
    assert b"\r\ndtparam=spi=off\r\n" in installed
    boot.write_bytes(installed)
    assert run("-S", "-m", "wiring.boot_file", boot) == original


def test_the_installers_command_refuses_a_clash_and_warns_of_a_doubt(tmp_path, capsys):
    boot, config = tmp_path / "config.txt", tmp_path / "cabinet.toml"
    config.touch()
    boot.write_text("dtoverlay=gpio-poweroff\n")
    with pytest.raises(Refusal, match="takes GPIO26"):
        rewritten(boot, config)
    assert rewritten(boot) == "dtoverlay=gpio-poweroff\n"
    boot.write_text("[gpio4=1]\ndtoverlay=gpio-poweroff\n")
    assert BEGIN in rewritten(boot, config)
    assert capsys.readouterr().err.startswith(f"Warning: {boot}: line 2")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_installing_twice_and_uninstalling_keep_any_line_ends(line_end):
    original = CM4.replace("\n", line_end)
    installed = with_block(original, SETTINGS, PATH)
    assert with_block(installed, SETTINGS, PATH) == installed
    assert with_block(installed, [], PATH) == original
