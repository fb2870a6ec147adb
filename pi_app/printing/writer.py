"""Writes a kit's PDFs into a folder."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pi_app.printing.booklet import Booklet
from pi_app.printing.sheets import PrintRun, pdf_of
from wiring.errors import Failure, Refusal


def write_kit(
    folder: Path,
    booklets: Sequence[Booklet],
    runs: Sequence[PrintRun],
    when_drawn: Callable[[], None],
) -> list[Path]:
    """No earlier kit's file is replaced until every new one is on the disk."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(
            f"{folder}: can't be made a folder ({error.strerror}). Choose another with --out."
        ) from None
    drafts: dict[Path, Path] = {}
    try:
        for run in runs:
            for booklet in booklets:
                path = folder / f"{run.paper}-{booklet.name}.pdf"
                draft = path.with_suffix(".part")
                draft.write_bytes(b"")  # A folder that is not ours shows before the long wait.
                drafts[path] = draft
                draft.write_bytes(pdf_of(booklet.holds, booklet.pages, run, when_drawn))
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise Failure(
            f"{error.filename2 or error.filename or folder}: {error.strerror}. Close any PDF "
            "that is open, check the folder's permissions and free space, or choose another "
            "with --out."
        ) from None
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
    return list(drafts)
