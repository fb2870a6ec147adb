"""The Buzztower program: the games, and all that runs them."""

import os

# pygame greets on standard output when it is imported, where a pipe or a record may be.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
