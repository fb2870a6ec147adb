"""Renders each kind of kit, and measures the ink that --low-ink saves.

Ink is the mean of cyan, magenta and yellow in the rendered pages, not a printer's use.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import click
import pypdfium2
from PIL import Image, ImageStat

_DOTS_PER_POINT = 100 / 72


def coverage(page: Image.Image) -> float:
    """The mean of cyan, magenta and yellow, from 0 for white paper to 1 for black."""
    return 1 - sum(ImageStat.Stat(page.convert("RGB")).mean) / (3 * 255)


def ink_of_kit(*options: str) -> float:
    """In sides of A4 printed solid black."""
    with tempfile.TemporaryDirectory() as folder:
        kit = [sys.executable, "-m", "pi_app", "kit", "--out", folder, "--paper", "a4", *options]
        subprocess.run(kit, check=True, capture_output=True)
        pages = (page for pdf in Path(folder).iterdir() for page in pypdfium2.PdfDocument(pdf))
        return sum(coverage(page.render(_DOTS_PER_POINT).to_pil()) for page in pages)


@click.command(help=__doc__)
@click.option("--seed", default="1", show_default=True)
def main(seed: str) -> None:
    for name, options in (("Full kit", []), ("Starter kit", ["--starter"])):
        usual = ink_of_kit("--seed", seed, *options)
        low = ink_of_kit("--seed", seed, *options, "--low-ink")
        click.echo(
            f"{name}: as much ink as {usual:.1f} black pages, or {low:.1f} with --low-ink: "
            f"{1 - low / usual:.0%} less"
        )


if __name__ == "__main__":
    main()
