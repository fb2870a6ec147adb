"""Names the players: each buzzer is an animal, with its own picture and call."""

from collections.abc import Iterable, Sequence

from pi_app.views.view import Crowd, Figure, Picture

ANIMALS = ("fox", "owl", "frog", "cat", "duck", "bee")


def animal_of(buzzer: int) -> str:
    return ANIMALS[buzzer - 1]


def name_of(buzzer: int) -> str:
    return animal_of(buzzer).capitalize()


def team_name_of(buzzer: int) -> str:
    return f"Team {name_of(buzzer)}"


def seat_name(buzzers: Sequence[int]) -> str:
    """A team is named after its first buzzer."""
    return name_of(buzzers[0]) if len(buzzers) == 1 else team_name_of(buzzers[0])


def portrait(buzzers: Sequence[int]) -> Figure:
    """The figure for these buzzers: one animal, or a crowd."""
    animals = tuple(map(animal_of, buzzers))
    return Picture(animals[0]) if len(animals) == 1 else Crowd(animals)


def score_line(scores: Iterable[int | None]) -> str:
    """The scores in seat order, such as "3 – 1"."""
    return " – ".join(map(str, scores))
