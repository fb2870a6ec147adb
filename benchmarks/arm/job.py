"""What the benchmark asks of an emulated daemon."""

from msgspec import Struct


class Job(Struct, frozen=True):
    measure: str = ""  # a function that takes this job, as "module:name"
    game: str = ""
    motions: tuple[str, ...] = ()  # or all of them
    seed: int = 1
    is_profiled: bool = False
    pictures: str = ""  # a folder for pictures of what was measured
    screen_python: tuple[str, ...] = ()  # starts the screen's own emulator
    daemon_meter: str = ""
    screen_meter: str = ""
