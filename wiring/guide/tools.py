"""The tools and consumables that several steps take."""

from wiring.guide_data.facts import Item


def _tool(name: str, rating: str, note: str, search: str, price: float) -> Item:
    return Item(1, name, rating, note, search, "tool", price)


CRIMPER = _tool(
    "Crimping tool",
    "For red insulated terminals, with a stripper and a cutter",
    "Its stripper must go down to 22 AWG (0.35 mm2).",
    "wire stripper crimper cutter 10-22 AWG insulated terminals",
    12,
)
SCREWDRIVERS = _tool(
    "Small screwdrivers", "Flat 2 mm, and cross-head PH0 and PH1", "", "small screwdriver set", 6
)
METER = _tool("Multimeter", "With a continuity beeper", "", "digital multimeter continuity", 15)
TRACK_CUTTER = _tool(
    "Track cutter", "Or a 3 mm drill bit, turned by hand", "", "stripboard track cutter", 5
)
SOLDERING = (
    _tool("Soldering iron", "With a fine tip and a stand", "", "soldering iron with stand", 25),
    _tool("Side cutters", "Small, flush-cutting", "", "flush cutters electronics", 5),
    _tool("Wire stripper", "For 20 to 24 AWG", "", "wire stripper 20-30 AWG", 8),
    Item(
        1,
        "Solder",
        "0.8 mm, with a flux core",
        "Not plumbers' acid-core solder.",
        "0.8mm rosin core solder wire",
        "consumable",
        6,
    ),
)
TAPE = Item(1, "Masking tape", "", "", "masking tape 24mm", "consumable", 2)
PEN = Item(1, "Marker pen", "Fine, permanent", "", "fine permanent marker", "consumable", 2)
WOOD_GLUE = Item(
    1,
    "Wood glue",
    "PVA",
    "Washable school glue is too weak.",
    "PVA wood glue 100ml",
    "consumable",
    3,
)
FOAM_TAPE = Item(
    1,
    "Double-sided foam tape",
    "2 mm thick or more",
    "Thinner tape won't clear a circuit board's solder joints.",
    "double sided foam tape 2mm thick",
    "consumable",
    4,
)


def cable_ties(count: int, note: str, price: float = 2) -> Item:
    """Every step's are alike, so that they share one line of the list."""
    rating, search = "2.5 mm wide, 150 mm", "cable ties 2.5 x 150mm"
    return Item(count, "Cable tie", rating, note, search, price=price)
