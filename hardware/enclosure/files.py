"""The names of the enclosures' files. This needs none of the libraries that draw them."""

LASER_FOLDER, PAPER_FOLDER = "enclosure", "templates"
TEMPLATES_PDF = "templates.pdf"

_NUMBERS = ("[0-9]", "[0-9][0-9]")
_SHEETS = ("trial", *(f"sheet-{number}" for number in _NUMBERS))
_STEPS = (
    "trial", "pieces", "join-floor", "join-walls", "join-deck", "walls", "prop", "feet", "hood",
    "back", "box", "lead", "brim", "pivots", "tower", "deck",
)  # fmt: skip
_SCENES = ("assembled", "inside", "tower", "printed", *(f"step-{step}" for step in _STEPS))
_MESHES = ("holder", "tower", "cap", "wheel", "hood")

# Patterns for every file that some config's enclosure has.
EVERY_FILE = (
    *(f"{LASER_FOLDER}/{name}.{suffix}" for name in _SHEETS for suffix in ("svg", "dxf")),
    *(f"{LASER_FOLDER}/{name}.png" for name in _SCENES),
    *(f"{LASER_FOLDER}/{name}.stl" for name in _MESHES),
    *(f"{PAPER_FOLDER}/{name}-{n}.svg" for name in ("page", "picture") for n in _NUMBERS),
    f"{PAPER_FOLDER}/{TEMPLATES_PDF}",
)
