"""The speaker, and the amplifier of one on I2S."""

from wiring import header
from wiring.config import Config
from wiring.guide import tools
from wiring.guide.commands import run_commands
from wiring.guide.terminals import (
    gpio,
    pi_pin,
)
from wiring.guide_data import sources
from wiring.guide_data.circuit import Part, Subsystem
from wiring.guide_data.facts import BuildStep, GuideFacts, Item, Load

_USB_SPEAKER = Item(
    1,
    "USB speaker",
    "Sound and power over USB, up to 500 mA",
    "Not one with a 3.5 mm plug too: that takes only its power from USB.",
    "mini external USB stereo speaker",
    price=13,
)
_POWERED_SPEAKER = Item(
    1,
    "Powered speaker",
    "3.5 mm plug, with its own supply",
    "The jack can't drive a bare speaker.",
    "powered speaker 3.5 mm aux",
    price=12,
)
_AMPLIFIER = Item(
    1,
    "MAX98357A amplifier board",
    "I2S, 5 V",
    "Its pins often come not fitted.",
    "MAX98357A I2S amplifier breakout",
    price=6,
)
_BARE_SPEAKER = Item(
    1,
    "Speaker",
    "4 to 8 Ω, 3 W or more",
    "It must come with its two wires.",
    "speaker 4 ohm 3W with leads",
    price=4,
)


def sound_facts(config: Config) -> GuideFacts:
    """Empty where the sound comes from a TV or a computer."""
    match config.sound.output:
        case "usb" if config.pi != "none":
            load = Load(_USB_SPEAKER.part, 1, 500, "At full volume")
            return GuideFacts(parts=[_USB_SPEAKER], loads=[load], usb_plugs=1)
        case "jack" if config.pi != "none":
            return GuideFacts(parts=[_POWERED_SPEAKER])
        case "i2s":
            return GuideFacts(
                steps=[_amplifier_step(config)],
                parts=[_AMPLIFIER, _BARE_SPEAKER],
                wiring_parts=[*tools.SOLDERING, tools.SCREWDRIVERS],
                loads=[Load("Amplifier", 1, 700, "At full volume")],
                sources=[sources.AMPLIFIER],
            )
    return GuideFacts()


def _amplifier_step(config: Config) -> BuildStep:
    circuit = Subsystem("sound")
    amplifier, speaker = Part("Amplifier", "MAX98357A"), Part("Speaker", "4 to 8 Ω", kind="speaker")
    circuit.join(pi_pin(4), amplifier.at("VIN"), "red", "5 V for the amplifier")
    circuit.join(gpio(header.I2S_CLOCK), amplifier.at("BCLK"), "blue", "I2S bit clock")
    circuit.join(gpio(header.I2S_FRAME), amplifier.at("LRC"), "violet", "I2S frame clock")
    circuit.join(gpio(header.I2S_OUT), amplifier.at("DIN"), "green", "I2S data")
    circuit.join(pi_pin(39), amplifier.at("GND"), "black", "ground for the amplifier")
    circuit.join(amplifier.at("out +"), speaker.at("+"), "white", "speaker", "Speaker's lead")
    circuit.join(
        amplifier.at("out -"), speaker.at("-"), "grey", "speaker, never to ground", "Speaker's lead"
    )
    return BuildStep(
        "Wire the amplifier",
        "Solder its pins and its screw terminal on, if they came loose. Leave its GAIN and SD "
        "pins open. Neither speaker wire may touch ground. "
        "I2S also reserves GPIO20 (pin 38), which stays empty.",
        "The speaker chimes.",
        check_commands=run_commands(config, "doctor speaker"),
        minutes=20,
        subsystem=circuit,
    )
