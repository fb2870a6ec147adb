"""Sends frames to a 128x64 OLED of the SSD1306's family."""

from hardware.oled.chip import HEIGHT, WIDTH
from hardware.oled.detect import identify
from hardware.oled.display import Oled

__all__ = ["HEIGHT", "WIDTH", "Oled", "identify"]
