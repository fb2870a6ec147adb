"""What a maker needs to know of each model of Pi. Prices are rough, in US dollars."""

from typing import Literal, NamedTuple


class Supply(NamedTuple):
    plug: Literal["micro-USB", "USB-C"]
    search: str
    price: float


class PiModel(NamedTuple):
    search: str
    price: float
    supply: Supply
    supply_ma: int  # as its makers advise
    typical_ma: int
    hdmi_plug: Literal["mini", "full-size", "micro"]
    hdmi_sockets: int = 1
    usb_sockets: int = 4
    needs_2_4_ghz: bool = False


_MICRO_USB = Supply("micro-USB", "Raspberry Pi 12.5W micro USB power supply", 9)
_USB_C_15W = Supply("USB-C", "Raspberry Pi 15W USB-C power supply", 9)
_USB_C_27W = Supply("USB-C", "Raspberry Pi 27W USB-C power supply", 14)

PI_MODELS = {
    "zero2": PiModel(
        "Raspberry Pi Zero 2 WH",
        20,
        _MICRO_USB,
        2000,
        350,
        "mini",
        usb_sockets=1,
        needs_2_4_ghz=True,
    ),
    "3": PiModel(
        "Raspberry Pi 3 Model B+", 40, _MICRO_USB, 2500, 500, "full-size", needs_2_4_ghz=True
    ),
    "4": PiModel("Raspberry Pi 4 Model B 2GB", 55, _USB_C_15W, 3000, 600, "micro", hdmi_sockets=2),
    "5": PiModel("Raspberry Pi 5 2GB", 65, _USB_C_27W, 5000, 800, "micro", hdmi_sockets=2),
}
