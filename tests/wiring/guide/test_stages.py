import shlex

import pytest
from hypothesis import given, settings

from pi_app.workshop.checks import checks_for
from tests.wiring.cabinets import cabinet, good_configs
from wiring.builds import build_config
from wiring.guide.casework import Casework
from wiring.guide.estimates import dollars, duration
from wiring.guide.outline import outline
from wiring.guide.shopping.order import order_for
from wiring.guide.tools import cable_ties
from wiring.guide_data.facts import Item

# The doctor's name for each part, and the subsystems that must be wired before it is tested.
NEEDS = {
    "system": {"i2c", "oled"},
    "buzzers": {"buzzers"},
    "lamps": {"register", "lamps"},
    "knob": {"knob"},
    "servos": {"servo-power", "servos"},
    "speaker": {"sound"},
}


@settings(max_examples=40)
@given(good_configs())
def test_a_check_names_only_parts_that_are_fitted_and_wired_by_then(config):
    build = outline(config, Casework())
    fitted = {check.label.lower() for check in checks_for(config)}
    to_come = [step.subsystem.name for step in build.steps if step.subsystem]
    for stage in build.stages:
        del to_come[: sum(bool(step.subsystem) for _, step in stage.steps)]
        assert set(stage.parts) <= fitted
        for part in stage.parts or fitted:
            assert NEEDS.get(part, set()).isdisjoint(to_come), (stage.title, part)
    assert sum("calibrate knob" in line for step in build.steps for line in step.commands) == 1
    assert all(item.search for item in order_for(config).items)


@pytest.mark.parametrize(
    ("name", "given_as"), [("a b; c.toml", "a b; c.toml"), ("-r", "./-r"), ("a:b", "./a:b")]
)
def test_the_configs_name_reaches_scp_as_one_local_file(name, given_as):
    steps = outline(cabinet(""), Casework(), name).steps
    copies = [shlex.split(line) for step in steps for line in step.commands if line[:3] == "scp"]
    assert copies[-1] == ["scp", given_as, "maker@buzztower.local:cabinet.toml"]


def test_parts_that_are_listed_twice_add_up_but_tools_do_not():
    strap, saw = Item(2, "Strap", "Red", price=1), Item(1, "Saw", kind="tool", price=9)
    order = order_for(cabinet(""), [strap, saw, strap, saw, strap._replace(rating="Blue")])
    assert [(item.quantity, item.price) for item in order.parts["Enclosure"]] == [(4, 2), (2, 1)]
    assert order.tools["Tools"].count(saw) == 1


def test_estimates_are_rounded():
    assert [dollars(each) for each in (0, 0.2, 7.4, 83)] == ["$0", "$1", "$7", "$85"]
    assert [duration(each) for each in (7, 28, 100, 610)] == ["7 min", "30 min", "1.5 h", "10 h"]


@pytest.mark.parametrize("build", ["shoebox", "cabinet"])
def test_the_leads_and_the_enclosure_share_one_line_of_cable_ties(build):
    config = build_config(build)
    order = order_for(config, [cable_ties(3, "For the box.")])
    (ties,) = (item for item in order.items if item.part == "Cable tie")
    assert ties.quantity == 2 * config.buzzers.count + 3
    assert ties.note == "One at each end of a lead, to take a tug. For the box."
