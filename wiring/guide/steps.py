"""The build, in order. Each step ends with a check that needs nothing from a later one."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from wiring.config import Config
from wiring.guide.circuit import Subsystem
from wiring.guide.power import servo_fuse_amps

_STOP = "sudo systemctl stop buzztower"
_INSTALLED_CONFIG = "/etc/buzztower/cabinet.toml"


class BuildStep(NamedTuple):
    """In `text` and `check`, backticks mark code."""

    title: str
    text: str
    check: str
    commands: Sequence[str] = ()  # to do the step
    check_commands: Sequence[str] = ()
    subsystem: Subsystem | None = None


def build_steps(
    config: Config, harness: list[Subsystem], casework: Sequence[BuildStep]
) -> list[BuildStep]:
    wiring = [_WIRING[part.name](config)._replace(subsystem=part) for part in harness]
    return [*_software(config), *wiring, _doctor(config), *casework, *_finish(config)]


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
    return [] if config.pi == "none" else [_STOP]


def _listed(pins: Sequence[int]) -> str:
    return ",".join(map(str, pins))


def _supplies(config: Config) -> BuildStep:
    return BuildStep(
        "Feed the stripboard",
        "A strip is one copper track of the stripboard. Label each with a pen as the tables name "
        "it, and solder in a header pin for each jumper. Leave an empty strip on each side of a "
        "supply, so that a stray blob of solder does no harm. In this step and all that follow, "
        "shut down and unplug before you touch a wire, and power up again for the check.",
        "Unplugged, a meter finds no short between any two of these strips. Powered, each supply "
        "strip reads its own voltage against strip GND.",
    )


def _buzzers(config: Config) -> BuildStep:
    text = (
        "Cut a lead for each buzzer and number it at both ends. Use the switch's COM and NO tabs, "
        "and leave NC bare. The resistors keep a long lead from picking up false presses."
    )
    if config.buzzers.driver == "bridge":
        check = "Each S strip reads about 5 V against GND, and 0 V while its own buzzer is held."
        return BuildStep("Wire the buzzers", text, check)
    pins = _listed(config.buzzers.pins)
    return BuildStep(
        "Wire the buzzers",
        text,
        "Every pin reads `hi`. Hold a buzzer and run the last line again: only its pin reads `lo`.",
        check_commands=[_STOP, f"pinctrl set {pins} ip pd", f"pinctrl get {pins}"],
    )


def _register(config: Config) -> BuildStep:
    return BuildStep(
        "Wire the shift register",
        "The Nano has too few pins for the lamps, so a 74HC595 adds more. Set its socket across "
        "the strips, and cut each strip between the two rows of legs. With the notch at the top, "
        "leg 1 is top left, and the numbers run anticlockwise.",
        "Against leg 8, legs 10 and 16 read about 5 V. So does leg 13 while you hold the Nano's "
        "reset button.",
    )


def _lamps(config: Config) -> BuildStep:
    text = (
        "The ULN2003A switches each lamp's cathode to ground, so no pin carries a lamp's current. "
        "Set its socket across the strips, and cut each strip between the two rows of legs. With "
        "the notch at the top, leg 1 is top left, and the numbers run anticlockwise. Leave leg 9 "
        "open. The lamp takes the other two cores of its buzzer's lead."
    )
    remedy = "If one stays dark, swap its two tabs."
    if config.buzzers.lamp_driver == "bridge":
        check = (
            "Touch a wire from strip GND to the ULN2003A's leg 16, then 15 and so on down, one for "
            f"each lamp: they light in seat order. {remedy}"
        )
        return BuildStep("Wire the lamps", text, check)
    command = (
        f"for pin in {' '.join(map(str, config.buzzers.lamps))}; do\n"
        "  pinctrl set $pin op dh; sleep 1; pinctrl set $pin dl\n"
        "done"
    )
    check = f"The lamps light one at a time, in seat order. {remedy}"
    return BuildStep("Wire the lamps", text, check, check_commands=[_STOP, command])


def _knob(config: Config) -> BuildStep:
    knob, names = config.knob, "Go by the names printed beside the module's pins."
    if knob.driver == "bridge":
        return BuildStep(
            "Wire the knob",
            f"{names} On the Nano, the knob runs from 5 V.",
            "As you turn the knob slowly, CLK and DT each swing between 5 V and 0 V. "
            "SW reads 0 V while it is pushed.",
        )
    pins = _listed((knob.a, knob.b, knob.push))
    return BuildStep(
        "Wire the knob",
        f"{names} Its + pin goes to 3.3 V, whatever the module's leaflet says: the module's own "
        "pull-ups would carry 5 V straight into the Pi.",
        "As you turn the knob slowly, the pins of CLK and DT each change between `hi` and `lo`. "
        "SW's reads `lo` while it is pushed. Ctrl+C ends the watch.",
        check_commands=[_STOP, f"pinctrl set {pins} ip pu", f"watch -n 0.1 pinctrl get {pins}"],
    )


def _i2c(config: Config) -> BuildStep:
    text = "Keep these wires short. Go by the names printed on the module: their order varies."
    found = []
    if config.oled.chip != "none":
        found.append(f"`{config.oled.address:02x}` for the OLED")
    if config.servos.driver == "pca9685":
        found.append(f"`{config.servos.address:02x}` for the PCA9685, which may also show as `70`")
        text += " On the PCA9685, 3.3 V goes to VCC, not to the V+ pin beside it."
    if len(found) > 1:
        text += " The Pi's wires go in at one end of that board, and the OLED's leave at the other."
    check = f"The grid shows {' and '.join(found)}."
    commands = [_STOP, "sudo apt install i2c-tools", "sudo i2cdetect -y 1"]
    return BuildStep("Wire the I2C bus", text, check, check_commands=commands)


def _servo_power(config: Config) -> BuildStep:
    text = (
        "The servos have a supply of their own. Only its ground is shared: its +5 V must touch "
        f"nothing but the {servo_fuse_amps(config)} A fuse. The capacitor's striped leg goes "
        "to GND. "
    )
    if config.servos.driver == "pca9685":
        text += "V+ and GND here are the PCA9685's screw terminals."
    else:
        text += (
            "Make the servo board from three strips, in the order GND, V+, PWM, with a 3-way "
            "header across them for each of four plugs. Cut the PWM strip between the plugs."
        )
    return BuildStep(
        "Give the servos their power",
        text,
        "Unplugged, a meter finds GND here joined to strip GND. With only the servo supply on, "
        "V+ reads +5 V against GND, and no strip of the stripboard does.",
    )


def _servos(config: Config) -> BuildStep:
    text = "Leave the horns off for now, so that nothing can jam. The brown wire goes to GND."
    check = "With everything on, no servo hums or grows warm. One twitch at power-on does no harm."
    if config.servos.driver != "pwm":
        return BuildStep("Plug the servos in", text, check)
    check += (
        " All four pins show `PWM0_CHAN`. If not, the overlay was not loaded: run the installer "
        "again, take any other `dtoverlay=pwm` line out of `config.txt`, and reboot."
    )
    return BuildStep("Plug the servos in", text, check, check_commands=["pinctrl get 12,13,18,19"])


def _sound(config: Config) -> BuildStep:
    return BuildStep(
        "Wire the amplifier",
        "Leave its GAIN and SD pins open. Neither speaker wire may touch ground. "
        "I2S also reserves GPIO20 (pin 38), which stays empty.",
        "The speaker plays a tone.",
        check_commands=[_STOP, "speaker-test -D plughw:CARD=MAX98357A -c 2 -t sine -l 1"],
    )


_WIRING: dict[str, Callable[[Config], BuildStep]] = {
    "supplies": _supplies,
    "buzzers": _buzzers,
    "register": _register,
    "lamps": _lamps,
    "knob": _knob,
    "i2c": _i2c,
    "servo-power": _servo_power,
    "servos": _servos,
    "sound": _sound,
}


def _run(config: Config, command: str) -> list[str]:
    if config.pi == "none":
        return [f"buzztower {command} --config cabinet.toml"]
    return [_STOP, f"sudo -u buzztower buzztower {command} --config {_INSTALLED_CONFIG}"]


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
    if config.servos.driver == "none":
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
