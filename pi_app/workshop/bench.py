"""The cabinet, computer and edge monitor that a routine is given."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from typing import TYPE_CHECKING

from hardware.faults import Fault
from hardware.inputs.events import BUZZER_NUMBERS, Input
from pi_app.cabinet.host import CabinetHost
from pi_app.views.view import View
from pi_app.workshop.computer import Computer
from pi_app.workshop.prompts import Prompt, Result, Routine, pause
from pi_app.workshop.scope import Scope
from wiring.config import Config
from wiring.drivers.kinds import Wiring, wiring_of

if TYPE_CHECKING:
    from hardware.usb.hub import UsbHub

SLOW_JOB_SECONDS = 20


class Bench:
    """What a routine works on. It hears the cabinet's raw edges until `close`."""

    def __init__(self, host: CabinetHost, computer: Computer) -> None:
        self.host = host
        self.loop = host.loop
        self.cabinet = host.cabinet
        self.drivers = wiring_of(host.cabinet.config)
        self.computer = computer
        self.scope = Scope(host.loop, host.cabinet.controls)
        # Whose press each input carries. It differs from the config once a swap has been found.
        self.seats: dict[Input, int] = dict(BUZZER_NUMBERS)

    @property
    def config(self) -> Config:
        return self.cabinet.config

    @property
    def usb(self) -> "UsbHub":
        from hardware.drivers.usb import hub_of

        return hub_of(self.cabinet.ports)

    def fault(self, part: str) -> Fault | None:
        return self.cabinet.faults.open.get(part)

    def is_cut_off(self, driver: Wiring) -> bool:
        """Whether this driver's part is on a shared device, such as the bridge, that is down."""
        return self.fault(driver.hub) is not None

    def off_loop(self, line: str, job: Callable[[], Result]) -> Routine[Result | None]:
        """Show `line` while a job blocks. Gives its result, or None if it takes too long."""
        outcome: Future[Result] = Future()

        def run() -> None:
            try:
                outcome.set_result(job())
            except Exception as error:  # raised again below, on the loop
                outcome.set_exception(error)

        with closing(self.loop.worker("workshop")) as worker:
            worker.submit(run)
            yield from pause(self.loop, Prompt(View(line)), SLOW_JOB_SECONDS, outcome.done)
        return outcome.result() if outcome.done() else None

    def close(self) -> None:
        self.scope.close()
