"""Reports how often the two labelling passes agreed, and what each edition accepts."""

import statistics

import click

from benchmarks.labels.agreement import agreement, read_pass, verdicts
from pi_app.content.catalogue import objects
from pi_app.games.pictureka.tiles.tasks import packaged_tasks


@click.command(help=__doc__)
def main() -> None:
    first, second = read_pass("a"), read_pass("b")
    pairs = list(zip(verdicts(first, first), verdicts(second, first), strict=True))
    click.echo(f"{len(first)} tasks by {len(objects())} objects: {len(pairs):,} pairs")
    accepts = [(one != "no", other != "no") for one, other in pairs]
    for name, result in (
        ("Sure, arguable or no", agreement(pairs)),
        ("Accepted or refused", agreement(accepts)),
    ):
        click.echo(f"{name}: {result.share:.1%} agree, Cohen's kappa {result.kappa:.2f}")
    either = [one and other for one, other in accepts if one or other]
    click.echo(
        f"Of the {len(either):,} that either accepts, both accept {statistics.mean(either):.1%}"
    )
    for edition in (1, 2):
        tasks = packaged_tasks(edition).values()
        sure = statistics.median(len(task.yes) for task in tasks)
        arguable = statistics.median(len(task.arguable) for task in tasks)
        share = statistics.mean(len(task.accepted) for task in tasks) / len(objects())
        click.echo(
            f"Edition {edition}: {len(tasks)} tasks, with a median of {sure:g} sure answers and "
            f"{arguable:g} arguable; {share:.1%} of pairs are accepted"
        )


if __name__ == "__main__":
    main()
