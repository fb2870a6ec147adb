"""The four builds' guides, as the command writes them."""

import csv
import html
import itertools
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from hardware.enclosure.casework import write_casework
from pi_app.commands import main
from tests.wiring.cabinets import cabinet
from wiring.builds import BUILDS, build_config, build_text
from wiring.claims import claims
from wiring.guide.estimates import dollars, duration
from wiring.guide.ladder import build_name, climb, rung_below
from wiring.guide.outline import outline
from wiring.guide.shopping.order import order_for
from wiring.guide.writing import write_guide
from wiring.guide_data.facts import Item

pytestmark = pytest.mark.guide

MOST_LINES = {"usb": 8, "breadboard": 14, "shoebox": 30, "cabinet": 55}


class Guide:
    def __init__(self, name, folder):
        self.name, self.folder, self.config = name, folder, build_config(name)
        self.casework = write_casework(folder, self.config)
        self.page = write_guide(folder, self.config, self.casework).page.read_text()
        self.build = outline(self.config, self.casework)
        self.order = order_for(self.config, self.casework.materials)

    def rows(self, file):
        with (self.folder / file).open(encoding="ascii") as lines:
            return list(csv.DictReader(lines))


@pytest.fixture(scope="module")
def guides(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", "")  # the harness sheets are slow, and have their own tests
        return {name: Guide(name, tmp_path_factory.mktemp(name)) for name in BUILDS}


@pytest.fixture(params=BUILDS)
def guide(guides, request):
    return guides[request.param]


def test_the_list_is_short_and_can_be_ordered_from(guide):
    parts = guide.rows("parts.csv")
    assert len(parts) <= MOST_LINES[guide.name]
    assert list(parts[0])[:5] == ["quantity", "part", "rating", "note", "group"]
    rows = parts + guide.rows("tools.csv")
    assert [row["part"] for row in rows if not row["search"]] == []
    assert [row["part"] for row in parts if not float(row["estimated_usd"])] == []


def test_the_lower_rungs_need_few_tools(guides):
    assert guides["usb"].rows("tools.csv") == guides["breadboard"].rows("tools.csv") == []
    assert guides["breadboard"].build.assembly_minutes <= 30
    shoebox = " ".join(row["part"] for row in guides["shoebox"].rows("tools.csv")).lower()
    assert "crimp" in shoebox
    assert not re.search("solder|meter", shoebox)


def test_the_top_gives_the_sums_as_estimates(guide):
    top = guide.page[: guide.page.index('id="parts"')]
    bought = [row for row in guide.rows("tools.csv") if row["group"] == "Consumables"]
    cost = sum(float(row["estimated_usd"]) for row in guide.rows("parts.csv") + bought)
    minutes = sum(step.minutes for step in guide.build.steps)
    assert f"Estimated cost</span><b>about {dollars(cost)}<" in top
    assert f"Estimated time</span><b>about {duration(minutes)}<" in top
    assert "Nothing has been built yet" in top
    assert [step.title for step in guide.build.steps[:-1] if not step.minutes] == []


@pytest.mark.parametrize(("below", "name"), list(itertools.pairwise(BUILDS)))
def test_each_rung_keeps_the_last_ones_pins_and_dearest_parts(guides, below, name):
    earlier, later = guides[below], guides[name]
    assert (build_name(later.config), rung_below(later.config)) == (name, below)
    assert f"What it adds to the {below} build" in later.page
    uses = [{(each.pin, each.role) for each in claims(g.config)} for g in (earlier, later)]
    assert uses[0] <= uses[1]
    kept = climb(later.config, later.order, earlier.casework.materials).kept
    names = " ".join(item.part for item in kept)
    expected = {
        "breadboard": ["Pi 4", "supply", "microSD", "HDMI"],
        "shoebox": ["Pi 4", "HDMI", "readboard", "KY-040", "SSD1306", "jumper"],
        "cabinet": ["Pi 4", "speaker", "KY-040", "Arcade", "PCA9685", "ervo", "ULN2003"],
    }
    assert [part for part in expected[name] if part not in names] == []


def test_only_what_is_the_same_carries_over():
    config = cabinet('pi = "5"\nenclosure.button_mm = 100\nenclosure.button_hole_mm = 88')
    ties = [Item(10, "Strap", "Red", price=5), Item(1, "Gum", kind="consumable")]
    order = order_for(config, ties)
    way_up = climb(config, order, [ties[0]._replace(quantity=4), ties[1]])
    kept = {item.part: count for item, count in way_up.kept.items()}
    assert (build_name(config), kept["Strap"], kept["microSD card"]) == ("", 4, 1)
    assert not [part for part in kept if re.match("Raspberry|.* for the Pi|Arcade|Gum", part)]
    assert "Raspberry Pi 4" in [item.part for item in way_up.spare]
    others = sum(item.price for item in order.items if item not in way_up.kept)
    assert others + 3 <= way_up.extra_price < sum(item.price for item in order.items)


def test_every_step_that_builds_has_a_picture_and_every_link_leads_somewhere(guide):
    sections = re.findall(r"(?s)<section.*?</section>", guide.page)
    for step, section in zip(guide.build.steps, sections, strict=True):
        is_typed = step.commands or step.check_commands
        assert "<img" in section or (is_typed and not step.subsystem), step.title
    for target in re.findall(r'(?:src|href)="(?!data:|https?:)([^"]+)"', guide.page):
        is_anchor = target[0] == "#"
        assert f'id="{target[1:]}"' in guide.page if is_anchor else (guide.folder / target).exists()


def test_every_stage_ends_in_a_check_that_the_doctor_passes(guide, tmp_path):
    config = tmp_path / "cabinet.toml"
    config.write_text(build_text(guide.name))
    checks = [stage.steps[-1][1] for stage in guide.build.stages]
    assert all(step.check for step in checks)
    for command in {step.check_commands[-1] for step in checks}:
        assert command in html.unescape(guide.page)
        words = shlex.split(command)
        arguments = [*words[words.index("doctor") : -1], str(config), "--mock"]
        result = CliRunner().invoke(main, arguments)
        assert result.exit_code == 0, result.output


@pytest.mark.parametrize("name", ["shoebox", "cabinet"])
def test_a_game_comes_before_the_servos_and_the_enclosure(guides, name):
    build = guides[name].build
    so_far = build.stages[: build.first_game]
    assert so_far
    assert "servos" not in {part for stage in so_far for part in stage.parts}
    assert so_far[-1].steps[-1][0] < build.first_case_step


def test_the_manual_gives_the_guides_own_estimates(guide):
    manual = (Path(__file__).parents[3] / "docs/building.md").read_text(encoding="utf-8")
    cost = dollars(sum(item.price for item in guide.order.items if item.kind != "tool"))
    cells = f"{len(guide.rows('parts.csv'))} | {cost} | {duration(guide.build.assembly_minutes)} |"
    (row,) = (line for line in manual.splitlines() if line.startswith(f"| `{guide.name}` |"))
    assert row.endswith(cells)
