"""Lists the build's steps in order. Each ends with a check that needs no later step."""

import shlex
from collections.abc import Iterator, Sequence

from wiring.config import Config
from wiring.drivers.kinds import wiring_of
from wiring.guide.harness import wiring_steps
from wiring.guide_data.facts import STOP_SERVICE, BuildStep

_INSTALLED_CONFIG = "/etc/buzztower/cabinet.toml"


def build_steps(config: Config, casework: Sequence[BuildStep]) -> list[BuildStep]:
    return [*_software(config), *wiring_steps(config), _doctor(config), *casework, *_finish(config)]


def _software(config: Config) -> Iterator[BuildStep]:
    if config.pi == "none":
        yield BuildStep(
            "Install the software",
            "Install Buzztower on the computer as its README says, and avrdude from your "
            "system's packages. Keep your config at hand as `cabinet.toml`.",
            "It says that the config is good.",
            check_commands=["buzztower check cabinet.toml"],
        )
    else:
        yield BuildStep(
            "Install the software",
            "Write Raspberry Pi OS Lite (Bookworm or Trixie, 64-bit) to the card, with SSH and "
            "Wi-Fi set up. Copy Buzztower's folder to the Pi, put your config in it as "
            "`cabinet.toml`, and run these there. For the default cabinet, an empty file will do. "
            "The installer adds the boot settings.",
            "It says that the config is good, and lists the parts that this guide does.",
            ["sudo systemd/install.sh --config cabinet.toml", "sudo reboot"],
            [f"buzztower check {_INSTALLED_CONFIG}"],
        )
    if config.uses_bridge:
        is_named = config.bridge.port != "auto"
        port = shlex.quote(config.bridge.port) if is_named else "/dev/ttyUSB0"
        hint = "" if is_named else " Its port may have another name, such as `COM3` on Windows."
        yield BuildStep(
            "Flash the Nano",
            f"Plug the bare Nano in by USB.{hint}",
            "It reports the firmware's version and a round trip.",
            [*_stop(config), f"buzztower bridge flash --port {port}"],
            [f"buzztower bridge probe --port {port}"],
        )


def _stop(config: Config) -> list[str]:
    return [] if config.pi == "none" else [STOP_SERVICE]


def _run(config: Config, command: str) -> list[str]:
    if config.pi == "none":
        return [f"buzztower {command} --config cabinet.toml"]
    return [STOP_SERVICE, f"sudo -u buzztower buzztower {command} --config {_INSTALLED_CONFIG}"]


def _doctor(config: Config) -> BuildStep:
    plugs = []
    if config.sound.output in ("usb", "jack") and config.pi != "none":
        plugs.append("the speaker")
    if "hdmi" in (config.sound.output, config.screen.output):
        plugs.append("the HDMI screen")
    return BuildStep(
        "Test it all on the bench",
        (f"Plug in {' and '.join(plugs)}. " if plugs else "")
        + "The doctor takes you through each part, and names any wire that is dead, stuck, "
        "swapped or noisy. Mend those now, while everything is in reach.",
        "The doctor finds no fault.",
        _run(config, "doctor"),
    )


def _finish(config: Config) -> Iterator[BuildStep]:
    if not wiring_of(config).servos.is_fitted:
        text = "This learns the knob's direction and step, and saves them in the config."
        check = "One click clockwise moves one step forward."
    else:
        text = (
            "This learns the knob's direction and step, then each servo's two ends, and saves "
            "them in the config. When a servo is at its first end, press its holder on in line "
            "with the scored diagonal, and drive the horn's screw in through the holder's middle. "
            "Then stand the board in it, centred."
        )
        check = "Each board rests on its diagonal, either way round, and no servo hums."
    yield BuildStep("Calibrate", text, check, _run(config, "calibrate"))
    if config.pi == "none":
        text, commands = "A window stands in for the OLED.", _run(config, "run")
    else:
        text, commands = "From now on, the cabinet starts when it is plugged in.", ["sudo reboot"]
    yield BuildStep(
        "Play", text, "The lobby appears, and the knob moves through its games.", commands
    )
