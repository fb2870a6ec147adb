"""What a config plugs into its computer's USB and HDMI sockets."""

from wiring.config import Config
from wiring.guide.circuits.sound import sound_facts
from wiring.guide.drivers import facts_of
from wiring.guide.pi_models import PI_MODELS
from wiring.guide_data.facts import GuideFacts


def uses_hdmi(config: Config) -> bool:
    return "hdmi" in (config.sound.output, config.screen.output)


def usb_devices(config: Config) -> list[str]:
    """A name for each."""
    controls = [name for facts in facts_of(config) for name in _devices_of(facts)]
    nano = ["Arduino Nano"] if config.uses_bridge else []
    return [*controls, *nano, *_devices_of(sound_facts(config))]


def needs_usb_hub(config: Config) -> bool:
    """Whether its Pi has too few sockets."""
    return len(usb_devices(config)) > PI_MODELS[config.pi].usb_sockets


def _devices_of(facts: GuideFacts) -> list[str]:
    """A USB driver's loads are its devices, if it has one for each plug."""
    names = [load.name for load in facts.loads for _ in range(load.quantity)]
    return names if len(names) == facts.usb_plugs else ["USB device"] * facts.usb_plugs
