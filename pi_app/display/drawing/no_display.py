"""The error for a window that can't be seen."""


class NoDisplay(Exception):
    """The reason ends in no full stop. `brief` fits one line of the OLED."""

    def __init__(self, reason: str, brief: str = "No big screen") -> None:
        super().__init__(reason)
        self.brief = brief
