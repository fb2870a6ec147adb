import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from benchmarks import mutants as package
from benchmarks.mutants.areas import AREAS, Target
from benchmarks.mutants.faults import Mutant, draw
from benchmarks.mutants.trial import LIBRARIES, Copy, Outcome

ROOT = Path(__file__).parents[2]
CLEAN_SECONDS = 300
LEAST_SECONDS = 20
PATIENCE = 5  # a run has hung once it takes this many times as long as the clean one


@click.command(help=package.__doc__)
@click.argument("areas", nargs=-1, type=click.Choice(list(AREAS)))
@click.option("--count", default=50, show_default=True, help="Of mutants in each area.")
@click.option("--seed", default=0, show_default=True)
@click.option("--only", multiple=True, help="Those of the draw whose names have this in them.")
def main(areas: Sequence[str], count: int, seed: int, only: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory(prefix="mutants-") as folder:
        root = Path(folder, "copy")
        shutil.copytree(ROOT, root, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        copy = Copy(root, LIBRARIES)
        for area in areas or AREAS:
            targets = {m: target for target in AREAS[area] for m in target.mutants(root)}
            drawn = draw(targets, count, seed)
            drawn = [m for m in drawn if not only or any(text in m.name for text in only)]
            tally: Counter[Outcome] = Counter()
            for mutant, outcome in trials(copy, [(mutant, targets[mutant]) for mutant in drawn]):
                tally[outcome] += 1
                if outcome is not Outcome.FAILED:
                    click.echo(f"  {outcome}: line {mutant.line} of {mutant.name}")
            click.echo(
                f"{area}: {len(drawn)} planted, of {len(targets)} possible; "
                f"{tally[Outcome.PASSED]} survived, and {tally[Outcome.HUNG]} hung"
            )


def trials(
    copy: Copy, planted: Sequence[tuple[Mutant, Target]]
) -> Iterator[tuple[Mutant, Outcome]]:
    """First proves that the tests pass on the clean copy, and that it is what they import."""
    limits = {tests: _time_limit(copy, tests) for tests in {target.tests for _, target in planted}}
    for path, tests in {(mutant.path, target.tests) for mutant, target in planted}:
        if copy.run_with(path, "raise ImportError", tests, limits[tests]) is not Outcome.FAILED:
            raise click.ClickException(f"The tests do not import the copy of {path}.")
    for mutant, target in planted:
        source = mutant.planted_in((copy.root / mutant.path).read_text())
        yield mutant, copy.run_with(mutant.path, source, target.tests, limits[target.tests])


def _time_limit(copy: Copy, tests: Sequence[str]) -> float:
    started = time.monotonic()
    if copy.run(tests, CLEAN_SECONDS) is not Outcome.PASSED:
        raise click.ClickException(f"With no fault planted, this fails: pytest {' '.join(tests)}")
    return max(LEAST_SECONDS, PATIENCE * (time.monotonic() - started))


if __name__ == "__main__":
    main()
