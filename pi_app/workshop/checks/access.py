"""Checks that a command may open the GPIO header and the bridge."""

from collections.abc import Iterator

from hardware.driver_kinds import uses_gpio
from pi_app.views.view import View
from pi_app.workshop.bench import Bench
from pi_app.workshop.computer import Computer
from pi_app.workshop.findings import Finding, ok, warning
from pi_app.workshop.prompts import Prompt, Routine, pause
from wiring.config import Config
from wiring.errors import Failure

_DRIVERS_SECONDS = 1.0


def require_cabinet(config: Config, computer: Computer) -> None:
    if computer.is_service_running():
        raise Failure(
            "The buzztower service is running, and holds the pins. Stop it with `sudo systemctl "
            "stop buzztower`, and try again. Or open the cabinet's menu, and choose Test "
            "parts or Calibrate."
        )
    if uses_gpio(config) and not computer.has_gpio():
        has_buttons = not all(device.is_keyboard for device in computer.usb_devices())
        usb = "" if has_buttons else ", and no USB buzzers were found"
        raise Failure(
            f"This computer has no GPIO{usb}. Run this on the cabinet's Raspberry Pi, or add "
            "--mock to try it on a mock. For a cabinet on the bridge, give a --config with "
            'pi = "none". For USB buttons, plug them in and run `buzztower calibrate buzzers`.'
        )


def check_access(config: Config, computer: Computer) -> Iterator[Finding]:
    """Raises a `Failure` that says why the bridge or the header can't be used."""
    if config.uses_bridge:
        yield _bridge(config.bridge.port)
    if uses_gpio(config):
        chip = computer.gpio_chip()
        yield ok(
            "GPIO OK", f"The header is /dev/gpiochip{chip.number} ({chip.label}), and may be used."
        )


def await_parts(bench: Bench) -> Routine[None]:
    """Give each driver time to find its part, or to report it missing."""
    prompt = Prompt(View("Starting"))
    yield from pause(bench.loop, prompt, _DRIVERS_SECONDS)
    if bench.config.uses_bridge:
        from firmware_bridge.handshake import PATIENCE_SECONDS

        def is_known() -> bool:
            has_servos = bench.drivers.servos.is_on_bridge
            return bool(bench.fault("bridge")) or (has_servos and bench.cabinet.boards.is_motorised)

        yield from pause(bench.loop, prompt, PATIENCE_SECONDS, is_known)


def _bridge(port: str) -> Finding:
    from firmware_bridge.probe import probe
    from firmware_bridge.troubles import flash_command

    found = probe(port)
    if not found.is_shipped_firmware:
        return warning(
            "Other firmware",
            f"The bridge on {found.port} runs firmware {found.firmware}, which is not this "
            f"Buzztower's. Run {flash_command(found.port)}.",
        )
    return ok(
        "Bridge OK",
        f"The bridge on {found.port} runs this Buzztower's firmware, and answers in "
        f"{found.round_trip_ms:.1f} ms.",
    )
