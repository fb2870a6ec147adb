"""Writes a config's enclosure into a guide's folder."""

from pathlib import Path

from hardware.enclosure.files import EVERY_FILE
from hardware.enclosure.paper.casework import write_paper_casework
from hardware.enclosure.paper.design import Shoebox
from hardware.enclosure.paper.materials import materials
from hardware.enclosure.plan import Plan
from wiring.builds import build_config
from wiring.config import Config
from wiring.guide.casework import Casework
from wiring.guide.files import remove_files
from wiring.guide.ladder import rung_below
from wiring.guide_data.facts import Item


def write_casework(out: Path, config: Config) -> Casework:
    """Raises `Refusal`, with the folder unchanged, if the cabinet can't be cut on its bed."""
    casework = _write(out, Plan(config))
    written = {each.file for each in casework.files} | {step.picture for step in casework.steps}
    # A file left from another config would be cut or printed by mistake.
    remove_files(out, EVERY_FILE, kept=written)
    return casework


def materials_below(config: Config) -> list[Item]:
    """Those of the enclosure of the build below this one, if that has any."""
    if rung_below(config) != "shoebox":
        return []
    return materials(Shoebox(Plan(build_config("shoebox"))))


def _write(out: Path, plan: Plan) -> Casework:
    if plan.sizes.kind == "none" or not plan.is_needed:
        return Casework()
    if plan.sizes.kind == "paper":
        return write_paper_casework(out, Shoebox(plan))
    try:
        from hardware.enclosure.laser.casework import write_laser_casework
    except ImportError as error:
        why = (
            f"The enclosure was left out, as {error.name or 'a library'} could not be loaded, so "
            "the lists and estimates lack it too. For its files, materials and steps, run "
            "`pip install '.[guide]'` in Buzztower's folder, then write this guide again."
        )
        return Casework(why_left_out=why)
    return write_laser_casework(out, plan)
