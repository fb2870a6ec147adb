import json

from click.testing import CliRunner

from pi_app.commands import main
from pi_app.content.kit_code import KitCode


def check(tmp_path, text, *flags):
    path = tmp_path / "mine.toml"
    path.write_text(text)
    return CliRunner().invoke(main, ["check", str(path), *flags])


def test_a_good_config_is_told_back(tmp_path):
    result = check(tmp_path, 'pi = "zero2"\n[buzzers]\npins = [5, 6]')
    assert result.exit_code == 0
    assert "Pi Zero 2 W" in result.stdout
    assert "GPIO17 (pin 11)" in result.stdout.splitlines()[-1]


def test_json_is_the_whole_config_with_bcm_numbers(tmp_path):
    result = check(tmp_path, '[buzzers]\npins = ["BOARD11", "gpio4"]', "--json")
    config = json.loads(result.stdout)
    assert (config["buzzers"]["pins"], config["buzzers"]["lamps"]) == ([17, 4], [9, 10])
    assert (config["pi"], config["knob"]["push"], config["oled"]["address"]) == ("4", 26, 0x3C)


def test_a_bad_config_is_refused_on_standard_error(tmp_path):
    result = check(tmp_path, "[knob]\na = 17\nb = 0", "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "mine.toml: line 2: knob.a" in result.stderr
    assert "mine.toml: line 3: knob.b" in result.stderr


def test_a_mistyped_kit_code_comes_with_the_other_problems(tmp_path):
    result = check(tmp_path, 'knob.a = 17\npictures.kit = "000000"')
    assert "line 1: knob.a" in result.stderr
    assert "line 2: pictures.kit: Kit code 000000 has a slip" in result.stderr
    assert check(tmp_path, f'pictures.kit = "{KitCode(7, "busy", 0)}"').exit_code == 0


def test_an_enclosure_that_cant_be_built_comes_with_the_other_problems(tmp_path):
    result = check(tmp_path, "knob.a = 17\n[enclosure]\nbutton_mm = 25\nfit_mm = 1")
    assert result.exit_code == 2
    assert [line.split(": ")[:3] for line in result.stderr.splitlines()] == [
        [str(tmp_path / "mine.toml"), "line 1", "knob.a"],
        [str(tmp_path / "mine.toml"), "line 3", "enclosure.button_hole_mm"],
        [str(tmp_path / "mine.toml"), "line 4", "enclosure.fit_mm"],
    ]


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "absent.toml", tmp_path):
        result = CliRunner().invoke(main, ["check", str(path)])
        assert result.exit_code == 2
        assert result.stderr.startswith(f"{path}: ")


def check_boot(tmp_path, boot, *flags):
    (tmp_path / "config.txt").write_text(boot)
    return check(tmp_path, "", "--boot", str(tmp_path / "config.txt"), *flags)


def test_a_pin_that_the_boot_file_takes_is_refused(tmp_path):
    result = check_boot(tmp_path, "\ndtoverlay=gpio-shutdown,gpio_pin=16", "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "config.txt: line 2: dtoverlay=gpio-shutdown,gpio_pin=16 takes GPIO16" in result.stderr


def test_a_pin_that_the_boot_file_takes_is_not_free_and_a_doubt_is_only_a_warning(tmp_path):
    result = check_boot(tmp_path, "dtoverlay=w1-gpio\ninclude absent.txt")
    assert result.exit_code == 0
    assert result.stdout.splitlines()[-1].split()[:3] == ["Free", "pins", "GPIO12"]
    assert "line 2: include absent.txt was not read" in result.stderr


def test_a_missing_boot_file_is_refused(tmp_path):
    result = check(tmp_path, "", "--boot", "absent.txt")
    assert result.exit_code == 2
    assert result.stderr.startswith("absent.txt: No such file")
