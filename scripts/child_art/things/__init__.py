"""What the children hold. Each is drawn about the hand, reaching right and no further than 26."""

from scripts.child_art.things import decoys, on_cards
from scripts.child_art.things.grip import Thing

THINGS = {
    name.replace("_", "-"): thing
    for name, thing in (vars(on_cards) | vars(decoys)).items()
    if isinstance(thing, Thing)
}
