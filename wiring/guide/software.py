"""The steps that take a first-time maker from a blank card to a Pi that runs Buzztower."""

import shlex
from collections.abc import Iterator

from wiring.config import Config
from wiring.guide.commands import LOG_IN, PI_LOGIN, run_commands, stop_commands
from wiring.guide.pi_models import PI_MODELS
from wiring.guide.sockets import uses_hdmi
from wiring.guide.stock_pictures import CARD, NETWORK, PLUGS
from wiring.guide_data.facts import BuildStep
from wiring.header import MODELS


def software_steps(config: Config, config_file: str) -> Iterator[BuildStep]:
    """`config_file` is the config's name on the maker's own computer."""
    if config.pi == "none":
        yield _on_a_computer(config)
    else:
        yield from (_card(config), _plugs(config), _copy(config_file), _install())
    if config.uses_bridge:
        yield _flash(config)
    yield from _first_check(config)


def _on_a_computer(config: Config) -> BuildStep:
    avrdude = " Install avrdude from your system's packages too." * config.uses_bridge
    return BuildStep(
        "Install the software",
        "You need Python 3.11 or later, from `python.org`. Open a terminal in Buzztower's folder, "
        "save your config there as `cabinet.toml`, and run these. On Windows, type `py` for "
        "`python3`, and the second line is `.venv\\Scripts\\activate`. Run that line again in each "
        f"new terminal.{avrdude}",
        "It says that the config is good.",
        ["python3 -m venv .venv", ". .venv/bin/activate", "pip install ."],
        ["buzztower check cabinet.toml"],
        minutes=10,
    )


def _card(config: Config) -> BuildStep:
    band = " This Pi needs a 2.4 GHz network." if PI_MODELS[config.pi].needs_2_4_ghz else ""
    return BuildStep(
        "Write the card",
        "On your computer, install Raspberry Pi Imager from `raspberrypi.com/software`, and put "
        f"the microSD card in its reader. Choose the Raspberry {MODELS[config.pi]}; then, under "
        "“Raspberry Pi OS (other)”, Raspberry Pi OS Lite (64-bit); then the card, which will be "
        "erased. When it offers customisation, set the hostname `buzztower`, the user `maker` with "
        "a password, and your Wi-Fi and country, and enable SSH with a password. Don't call the "
        f"user `buzztower`: the installer needs that name.{band}",
        "Imager verifies the card, and says that you can remove it.",
        picture=CARD,
        minutes=15,
    )


def _plugs(config: Config) -> BuildStep:
    text = ["Slide the card into the slot, with its contacts towards the Pi's board."]
    if uses_hdmi(config):
        socket = "the HDMI socket"
        if PI_MODELS[config.pi].hdmi_sockets > 1:
            socket = "HDMI0, the socket next to the power socket"
        text.append(f"Connect the TV to {socket}. Switch the TV on, and choose that input.")
    if config.sound.output == "usb":
        text.append("Plug the speaker into USB.")
    elif config.sound.output == "jack":
        text.append("Plug the speaker into the round jack.")
    text.append(
        "Rest the Pi on wood or card, never on metal. Plug its supply in last, and give it five "
        "minutes for this first start."
    )
    check = (
        "The Pi's green light flickers as it reads the card. If it doesn't, unplug the supply, "
        "push the card fully in, and try again; failing that, write the card again."
    )
    return BuildStep("Plug the Pi in", " ".join(text), check, picture=PLUGS, minutes=7)


def _copy(config_file: str) -> BuildStep:
    # scp would take a leading dash for an option, and a colon for the end of a host's name.
    is_plain = not config_file.startswith("-") and ":" not in config_file
    source = shlex.quote(config_file if is_plain else f"./{config_file}")
    return BuildStep(
        "Copy Buzztower to the Pi, and log in",
        "On your computer, open a terminal (PowerShell on Windows) in Buzztower's folder, the one "
        "that holds `pyproject.toml`. Run these one at a time: they pack the folder, send it, send "
        "your config, and log in. If your config is in another folder, give its path. Answer `yes` "
        "to the question about a fingerprint; your password doesn't show as you type it. If "
        "`buzztower.local` is not found, use the Pi's address from your router's list of devices. "
        "If it isn't listed, write the card again, and check the Wi-Fi's name and password.",
        "The prompt reads `maker@buzztower:~ $`. Whatever you type there runs on the Pi, and so do "
        "the boxed commands from here on. Only `buzztower guide` and `buzztower kit` are for your "
        "own computer.",
        [
            "tar -cf ../buzztower.tar --exclude=.venv --exclude=.git .",
            f"scp ../buzztower.tar {PI_LOGIN}:",
            f"scp {source} {PI_LOGIN}:cabinet.toml",
            LOG_IN,
        ],
        picture=NETWORK,
        minutes=5,
    )


def _install() -> BuildStep:
    return BuildStep(
        "Install it",
        "The installer fetches what it needs from the internet, adds the boot settings, and makes "
        "Buzztower start with the Pi. If `sudo` asks for a password, it is the one that you chose.",
        "The installer ends with “Installed”. The restart logs you out: after a minute, log in "
        f"again with `{LOG_IN}`. Until a part is connected, Buzztower may report it as a fault. "
        "If the installer stops with an error, mend what it names and run the last line again.",
        [
            "mkdir -p buzztower",
            "tar -xf buzztower.tar -C buzztower --exclude='._*'",  # which macOS adds
            "sudo bash buzztower/systemd/install.sh --config cabinet.toml && sudo reboot",
        ],
        minutes=15,
    )


def _flash(config: Config) -> BuildStep:
    is_named = config.bridge.port != "auto"
    port = shlex.quote(config.bridge.port) if is_named else "/dev/ttyUSB0"
    hint = "" if is_named else " Its port may have another name, such as `COM3` on Windows."
    return BuildStep(
        "Flash the Nano",
        f"Plug the bare Nano in by USB.{hint}",
        "It reports the firmware's version and a round trip.",
        [*stop_commands(config), f"buzztower bridge flash --port {port}"],
        [f"buzztower bridge probe --port {port}"],
        picture=PLUGS,
        minutes=5,
    )


def _first_check(config: Config) -> Iterator[BuildStep]:
    """The doctor's `system` looks for every chip and USB device, so it may have to wait."""
    passes = {}
    if not (config.uses_i2c or config.uses_usb):
        passes["system"] = "It finds nothing wrong with the system."
    if config.screen.output != "none":
        passes["screen"] = "The screen shows a test card, with a yellow frame on all four sides."
    if config.sound.output not in ("none", "i2s"):
        passes["speaker"] = "You hear a chime."
    if not passes:
        return
    text = "The doctor tests the parts that you name, and asks what you see and hear."
    if config.pi != "none":
        text += " The first line stops the games, which would hold those parts."
    if "screen" in passes:
        text += " If it asks for a touch and you have no touchscreen, press Enter."
    yield BuildStep(
        "Meet the doctor",
        text,
        " ".join(passes.values()),
        check_commands=run_commands(config, f"doctor {' '.join(passes)}"),
        minutes=3,
    )
