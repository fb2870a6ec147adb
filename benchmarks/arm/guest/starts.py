"""From a click on Start to the game's stage in view."""

from contextlib import closing

from benchmarks.arm.guest.stepped_cabinet import Spent, SteppedCabinet
from benchmarks.arm.job import Job

LOBBY_SECONDS = 10


def unprepared(job: Job) -> dict[str, Spent]:
    return _start(job, 0, f"{job.game} unprepared")


def prepared(job: Job) -> dict[str, Spent]:
    return _start(job, LOBBY_SECONDS, f"{job.game} prepared")


def _start(job: Job, lobby_seconds: int, name: str) -> dict[str, Spent]:
    with closing(SteppedCabinet(job, prepares=lobby_seconds > 0)) as cabinet:
        with cabinet.counting() as before:
            cabinet.enter_lobby(job.game)
            cabinet.linger(lobby_seconds)
        with cabinet.profiling(name, has_daemon=True), cabinet.counting() as start:
            cabinet.start_game()
        cabinet.save_picture(name)
    return {"before": before, "start": start}
