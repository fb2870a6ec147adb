"""Skips gpiozero's detection of the board's model."""


class FortyPinBoard:
    """Mix into a pin factory.

    gpiozero wants a board's revision code only for the layout of its header. Every supported Pi
    has the same one, so a board that gpiozero has not heard of works too.
    """

    def _get_revision(self) -> int:
        return 0xC03114  # a Pi 4
