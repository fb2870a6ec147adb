"""Easing and interpolation, for animations."""

from pi_app.display.drawing.box import Point


def eased(share: float) -> float:
    """Map a share from 0 to 1 onto a curve that starts and ends slowly."""
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


def between(start: Point, end: Point, share: float) -> Point:
    """The point that is this share of the way from `start` to `end`."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def towards(value: float, goal: float, step: float) -> float:
    """The value moved towards the goal by at most `step`."""
    return min(goal, value + step) if value < goal else max(goal, value - step)
