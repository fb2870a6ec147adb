"""Fits a view, which is worded for the OLED's few dots, to a screen that shows all at once."""

from collections import Counter

from msgspec.structs import replace

from pi_app.views.cast import score_line
from pi_app.views.view import BoardPlan, Choice, Deck, Picture, TileStage, View


def adapted(view: View) -> View:
    """The same view, with nothing in it twice."""
    if 0 <= view.chosen < len(view.choices):
        view = _among_choices(view, view.choices[view.chosen])
    if isinstance(view.stage, TileStage) and (view.stage.task or view.stage.target):
        view = _beside_card(view, view.stage)
    if view.figure and len(view.scores) > 1:
        scores = score_line(score.points for score in view.scores)
        line, big = ("" if text == scores else text for text in (view.line, view.big))
        view = replace(view, line=line, big=big)
    return replace(view, line=view.line[:1].upper() + view.line[1:])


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


def _beside_card(view: View, stage: TileStage) -> View:
    """The card shows its own colour, with its words or picture."""
    if view.figure == Picture(stage.target) or isinstance(view.figure, Deck):
        view = replace(view, figure=None)
    if stage.task:
        view = replace(view, line=f" {view.line}".replace(f" {stage.task}", "").strip())
    return view
