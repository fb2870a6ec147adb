"""The tests that need nobody at the cabinet: power, groups, buses, the boot file."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial

from hardware import i2c
from pi_app.workshop.bench import Bench
from pi_app.workshop.checks.usb_devices import survey_usb
from pi_app.workshop.computer import Computer
from pi_app.workshop.findings import Finding, failure, failure_of, ok, skipped, warning
from pi_app.workshop.prompts import Routine
from wiring.boot_file.clashes import judge_boot_file
from wiring.claims import i2c_devices
from wiring.config import Config
from wiring.drivers.facts import I2cDevice
from wiring.errors import Refusal
from wiring.header import pin_name

FAST_HZ = 400_000
_CALLS = 100
POWER_REMEDY = (
    "Use the Pi's official supply and lead, and give the servos a 5 V supply of their own."
)


def check_system(bench: Bench) -> Routine[None]:
    if fault := bench.fault("bridge"):
        yield failure_of(fault)
    elif bench.config.uses_bridge:
        yield ok("Bridge OK", "The bridge is connected.")
    if bench.config.uses_usb:
        yield from list(survey_usb(bench))  # in one go, as devices may change between findings
    job = partial(inspect_system, bench.config, bench.computer, bench.cabinet.open_bus)
    findings = yield from bench.off_loop("Checking the system", job)
    if findings is None:
        findings = [failure("I2C bus is stuck", f"The I2C bus hangs. Check {i2c.WIRES}.")]
    yield from findings


def inspect_system(config: Config, computer: Computer, open_bus: i2c.OpenBus) -> list[Finding]:
    """Run the tests. It blocks, and opens no GPIO pin."""
    findings = [*_bus(config, computer, open_bus)] if config.uses_i2c else []
    if config.pi == "none":
        return findings
    return [*_boot_file(config, computer), *findings, _power(computer)]


def _boot_file(config: Config, computer: Computer) -> Iterator[Finding]:
    if (path := computer.boot_file()) is None:
        return
    try:
        report = judge_boot_file(config, path)
    except Refusal as refusal:
        yield warning("Can't read boot file", str(refusal))
        return
    for clash in report.clashes:
        yield failure("Boot file takes a pin", clash.message, pin_name(clash.pins[0]))
    for doubt in report.doubts:
        yield warning("Check the boot file", doubt)
    if not (report.clashes or report.doubts):
        yield ok("Boot file OK", f"{path} {report.all_clear}.")


def _bus(config: Config, computer: Computer, open_bus: i2c.OpenBus) -> Iterator[Finding]:
    chips = i2c_devices(config)
    try:
        bus = open_bus()
    except OSError as error:
        yield failure_of(i2c.explain(error, chips[0].role, chips[0].address, chips[0].key))
        return
    yield _speed(computer.i2c_hz())
    with closing(bus):
        for chip in chips:
            yield _chip(bus, chip)


def _speed(hertz: int | None) -> Finding:
    if hertz is None:
        return skipped("I2C speed", "the kernel does not tell it")
    speed = f"{hertz / 1000:g} kHz"
    if hertz == FAST_HZ:
        return ok("I2C OK", f"{i2c.DEVICE} may be used, and runs at {speed}.", speed)
    brief, harm = "I2C is slow", "so the OLED will lag"
    if hertz > FAST_HZ:
        brief, harm = "I2C is too fast", "which is more than an OLED is made for"
    return warning(
        brief,
        f"The I2C bus runs at {speed}, {harm}. Put dtparam=i2c_arm_baudrate={FAST_HZ} in "
        "/boot/firmware/config.txt, and restart.",
        speed,
    )


def _chip(bus: i2c.Bus, chip: I2cDevice) -> Finding:
    part, address, key = chip.role, chip.address, chip.key
    place = f"0x{address:02X}"
    errors: list[OSError] = []
    answers = 0
    while answers < _CALLS and len(errors) < 3:  # on a stuck bus, each error takes a second
        if error := _call(bus, address, chip.no_op):
            errors.append(error)
        else:
            answers += 1
    if not errors:
        return ok("Found", f"The {part} answers at I2C address {place}.", f"{part} at {place}")
    if answers:
        return failure(
            "I2C is noisy",
            f"The {part} missed {len(errors)} of {answers + len(errors)} calls. Shorten its wires, "
            f"and look for a loose one: {i2c.WIRES}, 3.3 V and ground.",
            "pins 3 and 5",
        )
    fault = i2c.explain(errors[0], part, address, key)
    if not isinstance(errors[0], TimeoutError | BlockingIOError):  # a stuck bus hides them all
        for other in chip.usual:
            if other != address and _call(bus, other) is None:
                return failure(
                    fault.brief,
                    f"The {part} does not answer at I2C address {place}, but a chip does at "
                    f"0x{other:02X}. If that is the {part}, set {key} to 0x{other:02X}.",
                    f"Is it at 0x{other:02X}?",
                )
    return failure(fault.brief, fault.detail, "pins 3 and 5")


def _call(bus: i2c.Bus, address: int, no_op: tuple[int, int] | None = None) -> OSError | None:
    """Probe a chip, and return why it did not answer. An unconfigured one is only read."""
    try:
        if no_op:
            bus.write_byte_data(address, *no_op)
        else:
            bus.read_byte(address)
    except OSError as error:
        return error
    return None


def _power(computer: Computer) -> Finding:
    is_low, was_low = computer.is_undervolted(), computer.was_undervolted()
    if is_low:
        return failure("Under-voltage", f"The Pi's 5 V supply is too low now. {POWER_REMEDY}")
    if was_low:
        return warning(
            "The supply dipped",
            f"The Pi has had under-voltage since it was started. {POWER_REMEDY}",
        )
    if is_low is None and was_low is None:
        return skipped("Under-voltage", "this computer does not report it")
    return ok("Power OK", "The Pi reports no under-voltage.")
