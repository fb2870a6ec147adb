"""Removes what a view repeats for the OLED's sake, which the big screen would show twice."""

from collections import Counter

from msgspec.structs import replace

from pi_app.views.cast import score_line
from pi_app.views.view import BoardPlan, Choice, View


def adapted(view: View) -> View:
    """The same view, with nothing in it twice."""
    if 0 <= view.chosen < len(view.choices):
        view = _among_choices(view, view.choices[view.chosen])
    if view.figure and len(view.scores) > 1:
        scores = score_line(score.points for score in view.scores)
        line, big = ("" if text == scores else text for text in (view.line, view.big))
        view = replace(view, line=line, big=big)
    return view


def _among_choices(view: View, chosen: Choice) -> View:
    """The OLED shows the chosen one alone, as its figure and big word."""
    if view.figure == chosen.figure and chosen.label in (view.big, ""):
        view = replace(view, figure=None, big="")
    if len(view.choices) <= 3 or not all(choice.label for choice in view.choices):
        return view
    figures = [choice.figure for choice in view.choices]
    labels = tuple(replace(choice, figure=None) for choice in view.choices)
    if sum(isinstance(figure, BoardPlan) for figure in figures) > len(figures) / 2:
        # One large plan says more than a dozen small ones.
        plan = chosen.figure if isinstance(chosen.figure, BoardPlan) else BoardPlan()
        return replace(view, figure=plan, choices=labels)
    shared, count = Counter(figures).most_common(1)[0]
    if shared and count >= len(figures) - 1:  # such as the bidder's animal, on every bid
        return replace(view, figure=shared, big=chosen.label, choices=labels)
    return view
