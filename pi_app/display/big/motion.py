"""How things move from one place to the next."""

from pi_app.display.drawing.box import Point


def eased(share: float) -> float:
    """Gently away, gently to rest."""
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def towards(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)
