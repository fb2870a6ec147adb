"""The frames of every motion, over a real game's first turn."""

from collections.abc import Iterator
from contextlib import closing

from benchmarks.arm.guest.games import PLANS
from benchmarks.arm.guest.orders import Order
from benchmarks.arm.guest.stepped_cabinet import FRAME_SECONDS, SteppedCabinet
from benchmarks.arm.job import Job
from benchmarks.motions import MOTIONS
from pi_app.views.view import View

PICTURED_FRAME = 20
SPARSE_FRAME_SECONDS = 5 * FRAME_SECONDS


def count(job: Job) -> dict[str, list[int]]:
    """The instructions of each frame that changed the picture, by motion."""
    counts = {}
    with closing(SteppedCabinet(job)) as cabinet:
        view = _first_view(cabinet, job.game)
        for name, motion in MOTIONS[job.game].items():
            if name in (job.motions or [name]):
                _come_to_rest(cabinet, view)
                with cabinet.profiling(name, has_daemon=False):
                    counts[name] = list(_frames(cabinet, name, motion(view), FRAME_SECONDS))
    return counts


def show_all(job: Job) -> None:
    """Both games and all their motions on one screen, whose memory is being watched."""
    with closing(SteppedCabinet(job)) as cabinet:
        for game in PLANS:
            view = _first_view(cabinet, game)
            for name, motion in MOTIONS[game].items():
                _come_to_rest(cabinet, view)
                list(_frames(cabinet, name, motion(view), SPARSE_FRAME_SECONDS))


def _first_view(cabinet: SteppedCabinet, game: str) -> View:
    cabinet.enter_lobby(game)
    cabinet.linger(2)
    cabinet.start_game()
    cabinet.linger(5)
    return cabinet.daemon.view


def _come_to_rest(cabinet: SteppedCabinet, view: View) -> None:
    cabinet.screen.show(view)
    cabinet.finish_painting()
    while cabinet.frame(1).is_moving:
        cabinet.finish_painting()


def _frames(cabinet: SteppedCabinet, name: str, view: View, seconds: float) -> Iterator[int]:
    cabinet.screen.show(view)
    number = 0
    while True:
        done = cabinet.frame(seconds)
        if done.has_drawn:
            yield done.instructions
            number += 1
            if number == PICTURED_FRAME:
                cabinet.save_picture(name)
        if not done.is_moving:
            return
        if done.has_paintings:
            cabinet.order(Order("painting"))
