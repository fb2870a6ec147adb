"""Writes the guide into a folder."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2
from markupsafe import Markup, escape

from wiring.boot import explained_boot_settings
from wiring.builds import BUILDS
from wiring.config import Config
from wiring.guide.casework import Casework
from wiring.guide.circuits.sound import sound_facts
from wiring.guide.commands import LOG_IN
from wiring.guide.drivers import facts_of
from wiring.guide.estimates import dollars, duration
from wiring.guide.figures import write_figures
from wiring.guide.files import write_file
from wiring.guide.harness import harness
from wiring.guide.ladder import build_name, climb, features
from wiring.guide.outline import DEFAULT_CONFIG_FILE, outline
from wiring.guide.power import budgets
from wiring.guide.shopping.order import order_for
from wiring.guide.shopping.spreadsheet import as_csv
from wiring.guide.sockets import uses_hdmi
from wiring.guide.stock_pictures import copy_stock_pictures
from wiring.guide_data import sources
from wiring.guide_data.circuit import INKS
from wiring.guide_data.facts import Budget, Item

_LONGEST_PARAGRAPH = 300


class Written(NamedTuple):
    page: Path
    left_out: list[str]  # why the enclosure, or a kind of picture, is missing


def write_guide(
    out: Path,
    config: Config,
    casework: Casework | None = None,
    *,
    markdown: bool = False,
    config_file: str = DEFAULT_CONFIG_FILE,
    below_materials: Sequence[Item] = (),
) -> Written:
    """Write index.html, or README.md for a code host, with its lists and pictures beside it.

    `config_file` is the config's name, as commands give it. `below_materials` are those of the
    enclosure of the rung below.
    """
    casework = casework or Casework()
    build = outline(config, casework, config_file)
    shown = {step.picture for step in build.steps}
    figures = write_figures(out, config)
    copy_stock_pictures(out, shown)
    order = order_for(config, casework.materials)
    write_file(out / "parts.csv", as_csv(order.parts))
    write_file(out / "tools.csv", as_csv(order.tools))
    power = budgets(config)
    page = out / ("README.md" if markdown else "index.html")
    text = (
        _templates()
        .get_template("guide.md" if markdown else "guide.html")
        .render(
            config=config,
            name=build_name(config),
            features=features(config),
            order=order,
            climb=climb(config, order, below_materials),
            build=build,
            figures=figures,
            budgets=power,
            boot_settings=explained_boot_settings(config),
            why_no_case=casework.why_left_out,
            case_files=casework.files,
            gallery=[file for file in casework.files if file.is_picture and file.file not in shown],
            sizes=casework.sizes,
            sources=_cited(config, power, casework),
        )
    )
    write_file(page, text)
    return Written(page, [why for why in (casework.why_left_out, *figures.left_out) if why])


def _cited(config: Config, power: list[Budget], casework: Casework) -> list[sources.Source]:
    cited = [budget.source for budget in power if budget.source]
    cited += [load.source for budget in power for load in budget.loads if load.source]
    if config.pi != "none" and harness(config):
        cited.append(sources.PI_GPIO)
    cited += [source for facts in facts_of(config) for source in facts.sources]
    if config.uses_bridge:
        cited.append(sources.NANO)
    cited += sound_facts(config).sources
    cited += [size.source for size in casework.sizes if size.source]
    return list(dict.fromkeys(cited))


def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("wiring.guide"),
        autoescape=jinja2.select_autoescape(["html"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"prose": _html_prose, "plain": _markdown_plain, "points": _points}
    templates.filters |= {"dollars": dollars, "duration": duration, "described": _described}
    templates.globals |= {"inks": INKS, "builds": BUILDS, "log_in": LOG_IN}
    templates.globals["uses_hdmi"] = uses_hdmi
    return templates


def _points(text: str) -> list[str]:
    """A long step is set a sentence to a line, so that a maker can find the place again."""
    return re.split(r"(?<=\.) (?=[A-Z`])", text) if len(text) > _LONGEST_PARAGRAPH else [text]


def _described(item: Item) -> str:
    return f"{item.part} ({item.rating})" if item.rating else item.part


def _html_prose(text: str) -> Markup:
    """The guide's own sentences mark code with backticks."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _markdown_plain(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", text)
