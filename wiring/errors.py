"""The two exceptions that end a command with a message instead of a traceback."""


class Failure(Exception):
    """Something outside the user's input went wrong. The message names cause and remedy."""


class Refusal(Exception):
    """The user's input is refused. The message names the file, the line or key, and the remedy."""
