"""The long leads to the buzzers, and how their ends are made."""

from wiring.config import Config
from wiring.guide import tools
from wiring.guide.terminals import has_breadboard
from wiring.guide_data.facts import Item

_METRES = 1.5
CUTTING = (
    f"Cut a {_METRES} m lead for each buzzer, and number both its ends on masking tape. At "
    "each end, snip into the sheath between the cores, peel it back 12 cm, and cut it off."
)
CRIMPING = (
    "Choose the spade connector that is tight on its tab. Strip 10 mm of the core, fold the bare "
    "wire double, push it into the barrel, and squeeze hard in the tool's red notch. Tug it: if it "
    "slides out, use a new one."
)

SOLID_CORES = (
    "Solid cores snap where they are kinked again and again: store the leads in loose coils, "
    "and if a buzzer grows unreliable, cut its lead back and crimp it afresh."
)


def lead_items(config: Config, name: str, cores: int) -> list[Item]:
    count = config.buzzers.count
    if has_breadboard(config):
        core, note = "solid", "Stranded cores won't go into a breadboard."
    else:
        core, note = "stranded", "Spade connectors don't grip thinner cores."
    rating = f"{cores}-core, {core}, 22 AWG, {_METRES} m"
    note += f" Buy {count * _METRES:g} m in one length, of copper, not copper-clad aluminium."
    search = f"22/{cores} {core} copper alarm cable"
    return [Item(count, name, rating, note, search, price=count), tools.TAPE, tools.PEN]


def cable_ties(config: Config) -> Item:
    return tools.cable_ties(2 * config.buzzers.count, "One at each end of a lead, to take a tug.")


def board_end(config: Config) -> str:
    if has_breadboard(config):
        return "At the breadboard, strip 8 mm of each core and push it straight into its hole."
    return "At the stripboard, strip 4 mm of each core, twist it, and solder it into its hole."
