"""The shopping list's lines for the computer and what plugs into it."""

from collections.abc import Iterator

from wiring.config import Config
from wiring.guide.pi_models import PI_MODELS
from wiring.guide.sockets import needs_usb_hub, usb_devices, uses_hdmi
from wiring.guide_data.facts import Item
from wiring.header import MODELS


def computer_items(config: Config) -> Iterator[Item]:
    if config.pi != "none":
        yield from _pi(config)
    if config.uses_bridge:
        note = "Not a Nano Every, 33 or R4. Many come with their pins not fitted."
        search = "Arduino Nano ATmega328P pre-soldered headers"
        yield Item(1, "Arduino Nano", "ATmega328P, 16 MHz, 5 V", note, search, price=8)
        note, search = "Mini-B on the original; USB-C on many copies.", "USB A to Mini-B data cable"
        yield Item(1, "USB cable for the Nano", "Data, not charge only", note, search, price=4)
    if config.pi != "none":
        yield from _usb_hub(config)


def _usb_hub(config: Config) -> Iterator[Item]:
    if config.pi == "zero2" and usb_devices(config):
        kind = "hub" if needs_usb_hub(config) else "adapter"
        note, search = "The Zero has one USB data socket.", f"micro USB OTG {kind}"
        yield Item(1, f"USB {kind}", "Micro-USB OTG to USB-A", note, search, price=6)
    elif needs_usb_hub(config):
        note = f"The Pi has {PI_MODELS[config.pi].usb_sockets} USB sockets."
        yield Item(1, "USB hub", "With its own supply", note, "powered USB hub 4 port", price=18)


def _pi(config: Config) -> Iterator[Item]:
    model = PI_MODELS[config.pi]
    note = "The smallest memory will do."
    if config.pi == "zero2":
        note = "For anything on the header, buy the WH: the W has no pins fitted."
    yield Item(1, f"Raspberry {MODELS[config.pi]}", "", note, model.search, price=model.price)
    supply = model.supply
    rating = f"5.1 V, {model.supply_ma / 1000:g} A or more, {supply.plug}"
    note = "Buy the official one. A phone's charger may sag."
    yield Item(1, "Power supply for the Pi", rating, note, supply.search, price=supply.price)
    note = "Your computer must be able to write it: some need a USB card reader."
    yield Item(1, "microSD card", "16 GB or more", note, "microSD 32GB A1 with adapter", price=9)


def screen_items(config: Config) -> Iterator[Item]:
    if config.pi != "none" and uses_hdmi(config):
        plug = PI_MODELS[config.pi].hdmi_plug
        note = "" if plug == "full-size" else "Mini and micro HDMI are different plugs."
        search = f"{plug} HDMI to HDMI cable 2 m".removeprefix("full-size ")
        yield Item(1, "HDMI cable", f"With a {plug} plug at the Pi's end", note, search, price=7)
