"""What to order: the parts by group, and the tools and consumables apart, each on one line."""

from collections.abc import Sequence
from typing import NamedTuple

from wiring.config import Config
from wiring.guide.shopping.groups import shopping_list
from wiring.guide_data.facts import Item

_APART = {"tool": "Tools", "consumable": "Consumables"}


class Order(NamedTuple):
    parts: dict[str, list[Item]]  # by group
    tools: dict[str, list[Item]]  # and consumables

    @property
    def items(self) -> list[Item]:
        return [item for groups in self for items in groups.values() for item in items]

    def of_kind(self, kind: str) -> list[Item]:
        return [item for item in self.items if item.kind == kind]


def order_for(config: Config, materials: Sequence[Item] = ()) -> Order:
    """`materials` are the enclosure's."""
    groups = shopping_list(config) | {"Enclosure": list(materials)}
    lines: dict[tuple[str, str], tuple[str, Item]] = {}
    for group, items in groups.items():
        for item in items:
            first = lines.get(item.identity)
            lines[item.identity] = (first[0], _merged(first[1], item)) if first else (group, item)
    order = Order({}, {})
    for group, item in lines.values():
        if item.kind == "part":
            order.parts.setdefault(group, []).append(item)
    for kind, group in _APART.items():
        if apart := [item for _, item in lines.values() if item.kind == kind]:
            order.tools[group] = apart
    return order


def _merged(one: Item, other: Item) -> Item:
    """Parts add up. One tool, or one pot of glue, serves every step."""
    combine = sum if one.kind == "part" else max
    return one._replace(
        quantity=combine((one.quantity, other.quantity)),
        price=combine((one.price, other.price)),
        rating=_joined(one.rating, other.rating, "; "),
        note=_joined(one.note, other.note, " "),
    )


def _joined(one: str, other: str, separator: str) -> str:
    return one if other in one else other if one in other else one + separator + other
