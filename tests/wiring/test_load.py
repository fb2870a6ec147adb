import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import tomlkit
from hypothesis import given
from hypothesis import strategies as st

from tests.wiring.cabinets import cabinet, good_configs, problems
from wiring.config import Config
from wiring.errors import Refusal
from wiring.load import DEFAULT_CONFIG, MAX_CONFIG_BYTES, load_config
from wiring.reading.schema import READERS
from wiring.reading.settings import MAX_DEPTH, MAX_PROBLEMS
from wiring.summary import as_settings

CLEAN = """\
# Zoë's cabinet
pi = "zero2"
[buzzers]
pins = [5, 17]
[knob]
step = "half"
reversed = true
[oled]
address = 0x3D
"""


def test_an_empty_file_and_the_shipped_one_are_the_default_cabinet():
    assert cabinet("") == load_config(DEFAULT_CONFIG) == Config()


def test_every_setting_can_be_read_and_is_documented():
    keys = {"oled.reset"}  # TOML has no null, so it is left out while it is unset
    for name, value in as_settings(Config()).items():
        keys |= {f"{name}.{key}" for key in value} if isinstance(value, dict) else {name}
    manual = (Path(__file__).parents[2] / "docs/config.md").read_text()
    assert keys == READERS.keys()
    assert [key for key in keys if f"`{key}`" not in manual] == []


def test_the_manuals_examples_load():
    manual = (Path(__file__).parents[2] / "docs/config.md").read_text()
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert len({cabinet(example) for example in examples}) >= 3


@pytest.mark.parametrize(
    "name",
    ["17", '"17"', '"GPIO17"', '"bcm17"', '"Board11"', '"j8:11"', "GPIO17", "GPIO 17", "017"],
)
def test_a_pin_has_many_names(name):
    assert cabinet(f"buzzers.pins = [5, {name}]").buzzers.pins == (5, 17)


def test_fewer_buzzers_take_the_first_lamps():
    buzzers = cabinet("buzzers.pins = [5, 6, 4]").buzzers
    assert (buzzers.count, buzzers.lamps, buzzers.lamp_driver) == (3, (9, 10, 11), "gpio")


def test_a_count_alone_takes_the_first_pins():
    assert cabinet("buzzers.count = 2").buzzers.pins == (5, 6)


def test_an_empty_list_means_no_lamps():
    assert cabinet("buzzers.lamps = []").buzzers.lamp_driver == "none"


def test_without_a_pi_everything_hangs_on_the_bridge():
    config = cabinet('pi = "none"')
    drivers = config.buzzers.driver, config.buzzers.lamp_driver, config.knob.driver
    assert {*drivers, config.servos.driver} == {"bridge"}
    assert (config.oled.chip, config.screen.output) == ("none", "window")


def test_parts_move_to_the_bridge_one_by_one():
    config = cabinet('buzzers = {driver = "bridge", count = 2, lamps = [5, 6]}')
    assert (config.buzzers.lamp_driver, config.knob.driver) == ("gpio", "gpio")


def test_one_pair_of_ends_serves_every_board():
    assert cabinet("servos.ends_us = [2500, 500]").servos.ends_us == ((2500, 500),) * 4


def test_a_relative_folder_is_beside_the_config(tmp_path):
    path = tmp_path / "cabinet.toml"
    path.write_text('pictures.folder = "ours"')
    assert load_config(path).pictures.folder == str(tmp_path / "ours")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_editors_file_reads_like_the_clean_one(tmp_path, encoding, line_end):
    path = tmp_path / "cabinet.toml"
    path.write_bytes(CLEAN.replace("\n", line_end).encode(encoding))
    assert load_config(path) == cabinet(CLEAN) != Config()


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.upper(),
        CLEAN.title(),
        CLEAN.replace('"', ""),
        re.sub(r'"(.*)"', r"“\1”", CLEAN),
        re.sub(r'"(.*)"', r'"\1”', CLEAN),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("\n", "  \n\n\t"),
        CLEAN.replace("[5, 17]", "[\n  5,  # Fox's\n  17,\n]"),
        CLEAN.replace("true", "yes").replace("0x3D", '"0x3d"').rstrip(),
    ],
)
def test_any_way_of_typing_reads_like_the_clean_file(typed):
    assert cabinet(typed) == cabinet(CLEAN)


@given(st.text(st.characters(min_codepoint=32, exclude_categories=["Cs"])))
def test_quoted_text_is_never_mended(text):
    quoted = tomlkit.dumps({"pictures": {"kit": text}})
    assert cabinet(quoted).pictures.kit == tomllib.loads(quoted)["pictures"]["kit"].strip()


@given(good_configs())
def test_a_config_printed_in_full_loads_the_same(config):
    assert cabinet(tomlkit.dumps(as_settings(config))) == config


PIECES = [*READERS, *"[]{}=,.\"'#\n\\ ", '"""', "[servos]", "nan", "1e999", "9" * 5000, "GPIO", "é"]
VALUES = ["[]", "[[]]", "{}", "{a=1}", "true", "-1", "1.5", '""', "nan", "[1,2]", "[{}]", "none"]


@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_any_text_loads_or_is_refused(pieces):
    assert_loads_or_is_refused("".join(pieces))


@pytest.mark.parametrize("value", VALUES)
def test_any_key_with_any_value_loads_or_is_refused(value):
    for key in READERS:
        assert_loads_or_is_refused(f"{key} = {value}")


def assert_loads_or_is_refused(text):
    try:
        cabinet(text)
    except Refusal as refusal:
        messages = str(refusal).split("\n")
    else:
        messages = []
    assert all(message.startswith("cabinet.toml: line ") for message in messages), messages
    assert all(message.isprintable() and len(message) < 400 for message in messages)


@pytest.mark.parametrize(
    "deep",
    ["pi = " + "[" * 9000, "pi = " + "{a = " * 9000, "a." * 9000 + "a = 1", "[" + "a." * 99 + "a]"],
    ids=["lists", "tables", "dotted key", "heading"],
)
def test_deep_nesting_is_refused(deep):
    assert f"more than {MAX_DEPTH} deep" in problems(deep)[0]


def test_a_file_at_the_size_limit_loads_and_a_larger_one_is_refused(tmp_path):
    path = tmp_path / "cabinet.toml"
    path.write_text("#" * MAX_CONFIG_BYTES)
    assert load_config(path) == Config()
    path.write_text("#" * (MAX_CONFIG_BYTES + 1))
    with pytest.raises(Refusal, match="limit of 256 KiB"):
        load_config(path)


@pytest.mark.parametrize(
    "text",
    ["not a config\n" * 5000, "knob = {" + ",".join(f"k{n} = 1" for n in range(5000)) + "}"],
    ids=["many lines", "one line"],
)
def test_the_wrong_file_gets_a_bounded_answer(text):
    found = problems(text)
    assert len(found) == MAX_PROBLEMS + 1
    assert "right file" in found[-1]


def test_loading_imports_nothing_heavy():
    script = "import sys, wiring.load; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"tomlkit", "jinja2", "difflib"}.isdisjoint(modules)


def test_an_oleds_reset_pin_is_printed():
    assert as_settings(cabinet("oled.reset = 4"))["oled"]["reset"] == 4
