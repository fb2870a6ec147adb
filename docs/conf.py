"""Sphinx's settings for `make docs`.

The source is the whole repository, so that a link out of docs/ works here as it does on GitHub.
"""

import sys
from pathlib import Path

from sphinx.application import Sphinx

sys.path.insert(0, str(Path(__file__).parents[1]))

# The sidebar. A page that is missing from it fails the build.
SECTIONS = {
    "Players": "playing usb rules screens print-kit pictures saved-games translating",
    "Makers": "building /wiring/default-guide/README config install doctor first-pi bridge events",
    "Developers": "architecture /CONTRIBUTING testing adding-a-game hide-and-peek/README drivers "
    "fairness formats figures reference/index",
}

project = "Buzztower"
root_doc = "docs/index"
include_patterns = [
    "docs/**.md",
    "docs/reference/*.rst",
    "CONTRIBUTING.md",
    "wiring/default-guide/README.md",
]
exclude_patterns = [".*", "build"]
extensions = ["myst_parser", "sphinx.ext.autodoc", "scripts.api_reference"]

myst_heading_anchors = 4
myst_enable_extensions = ["tasklist"]
smartquotes_action = "D"  # dashes only: a value in quotes should stay as it is typed

default_role = "code-or-name"
autodoc_preserve_defaults = True
python_maximum_signature_line_length = 100
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = project
html_copy_source = False
html_show_copyright = False
html_show_search_summary = False  # a browser won't fetch the excerpts from a file


def add_sidebar(app: Sphinx, page: str, source: list[str]) -> None:
    """Written into the page itself, these directives would clutter it on GitHub."""
    if page == root_doc:
        for caption, pages in SECTIONS.items():
            lines = ("```{toctree}", ":hidden:", f":caption: {caption}", *pages.split(), "```")
            source[0] += "\n" + "\n".join(lines) + "\n"


def setup(app: Sphinx) -> None:
    app.connect("source-read", add_sidebar)
