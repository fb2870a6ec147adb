"""Sorts the electrical parts into the groups of the shopping list."""

from collections.abc import Iterable

from wiring.config import Config
from wiring.guide.circuits.sound import sound_facts
from wiring.guide.drivers import facts_of
from wiring.guide.shopping.computer import computer_items, screen_items
from wiring.guide.shopping.wiring_items import wiring_items
from wiring.guide_data.facts import Item


def shopping_list(config: Config) -> dict[str, list[Item]]:
    """The electrical parts, by group."""
    *controls, servos = drivers = facts_of(config)
    sound = sound_facts(config)
    groups: dict[str, Iterable[Item]] = {
        "Computer": computer_items(config),
        "Controls": [item for facts in controls for item in facts.parts],
        "Servos": servos.parts,
        "Sound and screen": [*sound.parts, *screen_items(config)],
        "Wiring": [
            *wiring_items(config),
            *(item for facts in (sound, *drivers) for item in facts.wiring_parts),
        ],
    }
    return {group: listed for group, items in groups.items() if (listed := list(items))}
