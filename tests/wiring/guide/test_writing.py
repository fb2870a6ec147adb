import csv
import html
import re
import shlex
from pathlib import Path

import pytest

from tests.wiring.cabinets import CABINETS, cabinet
from wiring.boot import boot_settings
from wiring.builds import build_config, build_text
from wiring.drivers.kinds import wiring_of
from wiring.guide.casework import CaseFile, Casework
from wiring.guide.diagrams.plugs import plugs_picture
from wiring.guide.harness import harness
from wiring.guide.software import software_steps
from wiring.guide.terminals import is_on_board
from wiring.guide.writing import write_guide
from wiring.guide_data.facts import BuildStep, Item

pytestmark = [pytest.mark.guide, pytest.mark.usefixtures("no_graphviz")]

HOSTILE = "=1+1 <script>alert('x')</script> & {{ 7 * 7 }}"


@pytest.mark.parametrize("name", CABINETS)
def test_the_guide_is_whole_with_no_outside_program(tmp_path, name):
    config = cabinet(CABINETS[name])
    written = write_guide(tmp_path, config)
    page = html.unescape(written.page.read_text())
    links = [link for subsystem in harness(config) for link in subsystem.links.values()]
    rows = dict(re.findall(r'"Done"></td><td class="figure">(\d+)</td>(.*)', page))
    assert len(rows) == len(links)
    for number, link in enumerate(links, start=1):
        start, end, _ = rows[str(number)].split("</td>")
        assert link.start.name in start
        assert link.end.name in end
        assert ("<b>" in start, "<b>" in end) == (is_on_board(link.start), is_on_board(link.end))
    assert all(line in page for line in boot_settings(config))
    assert "<code>sudo apt install graphviz</code>" in written.page.read_text()
    assert page.count('class="stage"') == page.count("<strong>A pass") > 3
    for target in re.findall(r'(?:src|href)="(?!data:|https:)([^"]+)"', page):
        assert f'id="{target[1:]}"' in page if target[0] == "#" else (tmp_path / target).exists()
    assert 'src="http' not in page
    assert (tmp_path / "diagrams/header.svg").exists() == (config.pi != "none")
    assert (tmp_path / "diagrams/nano.svg").exists() == config.uses_bridge


def test_a_broken_graphviz_costs_only_the_sheets(tmp_path, monkeypatch):
    dot = tmp_path / "dot"
    dot.write_text("#!/bin/sh\nexit 1\n")
    dot.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    written = write_guide(tmp_path, cabinet(""))
    assert "WireViz failed" in written.left_out[0]
    assert "GPIO17 (pin 11)" in written.page.read_text()


def test_another_configs_diagrams_go_and_the_makers_files_stay(tmp_path):
    write_guide(tmp_path, cabinet(""))
    mine = tmp_path / "diagrams/mine.svg"
    mine.touch()
    write_guide(tmp_path, cabinet(CABINETS["no-pi"]))
    assert mine.exists()
    assert not (tmp_path / "diagrams/header.svg").exists()


def test_text_stays_text(tmp_path):
    config = cabinet(f'pi = "none"\nbridge.port = "{HOSTILE}"')
    casework = Casework(
        [CaseFile("cut/deck #1.svg", HOSTILE, HOSTILE)],
        [Item(1, HOSTILE)],
        [BuildStep("Glue", HOSTILE, HOSTILE)],
    )
    page = write_guide(tmp_path, config, casework).page.read_text()
    assert "<script>" not in page
    assert 'src="cut/deck%20%231.svg"' in page
    command = re.search(r"buzztower bridge probe (.*)</pre>", page)[1]
    assert shlex.split(html.unescape(command)) == ["--port", HOSTILE]
    with (tmp_path / "parts.csv").open(encoding="ascii") as file:
        assert list(csv.DictReader(file))[-1]["part"] == f"'{HOSTILE}"
    prose = re.sub(r"(?s)```.*?```", "", markdown(tmp_path, config))
    assert r"\<script\>" in prose
    assert "<script>" not in prose


def test_a_breadboards_table_says_which_kind_of_jumper_to_take(tmp_path):
    page = markdown(tmp_path, build_config("breadboard"))
    kinds = dict(re.findall(r"(?m)^\| (\w+) \|.*, (\w+ to \w+) \|", page))
    assert kinds["1"] == kinds["14"] == "plug to socket"  # a rail to the Pi, and to the knob
    assert kinds["3a"] == "plug to plug"
    assert kinds["11"] == kinds["16"] == "socket to socket"  # the Pi to the knob, and to the OLED


def test_a_step_that_uses_no_5_volts_still_shows_where_they_are(tmp_path):
    write_guide(tmp_path, build_config("breadboard"))
    assert (tmp_path / "diagrams/i2c-header.svg").read_text().count(">5V<") == 2


def test_a_laptop_needs_no_tv_and_no_oled(tmp_path):
    text = build_text("usb").replace('pi = "4"', 'pi = "none"')
    config = cabinet(text.replace('[screen]\noutput = "hdmi"', '[screen]\noutput = "window"'))
    page = markdown(tmp_path, config)
    assert "HDMI" not in page + (tmp_path / "diagrams/plugs.svg").read_text()
    assert "OLED" not in page.partition("## Parts")[2]


def test_a_build_with_no_switch_is_not_told_to_use_one(tmp_path):
    assert "Plug in the servos' supply, and run" in markdown(tmp_path, build_config("shoebox"))


def markdown(out: Path, config):
    return write_guide(out, config, markdown=True).page.read_text()


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("", ": feeding the knob or OLED from it"),
        ('oled.chip = "none"', ": feeding the knob from it"),
        ('knob.driver = "bridge"', ": feeding the OLED from it"),
        ('pi = "none"', "."),
    ],
)
def test_the_lamps_supply_is_kept_only_from_parts_that_are_on_the_pi(text, ending):
    config = cabinet(text)
    step = wiring_of(config).lamps.guide(config).steps[-1]
    assert f"for the lamps alone{ending}" in step.text


def test_a_speaker_on_the_jack_and_a_computers_tv_are_plugged_in():
    steps = software_steps(cabinet('sound.output = "jack"'), "cabinet.toml")
    assert any("speaker into the round jack" in step.text for step in steps)
    assert "TV or monitor" in str(plugs_picture(cabinet('pi = "none"\nscreen.output = "hdmi"')))
