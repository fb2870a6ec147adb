"""The drawings that are the same in every guide."""

from collections.abc import Collection
from pathlib import Path

from wiring.guide.files import remove_files, write_file

CARD = "pictures/card.svg"
NETWORK = "pictures/network.svg"
CONTROLS = "pictures/controls.svg"
HANDSET = "pictures/handset.svg"
PLUGS = "diagrams/plugs.svg"  # drawn for the config, with the other diagrams

_STOCK = (CARD, NETWORK, CONTROLS, HANDSET)
_TEMPLATES = Path(__file__).with_name("templates")


def copy_stock_pictures(out: Path, wanted: Collection[str]) -> None:
    remove_files(out, _STOCK)
    for file in _STOCK:
        if file in wanted:
            write_file(out / file, (_TEMPLATES / file).read_bytes())
