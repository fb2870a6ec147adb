"""Installs Buzztower in a fresh Debian, and boots that under QEMU.

In the guest, these stand in for a Pi's parts:

- The header is `gpio-sim`, under the real gpiozero and lgpio. RPi.GPIO is rpi-lgpio.
- The OLED and the PCA9685 are `i2c-stub`, which only stores what it is sent.
- Hardware PWM is a chip that drives nothing.
- Sound goes to `snd-dummy`, which is also the jack, or to QEMU's USB speaker, which is recorded.
- HDMI is `virtio-gpu`, drawn by Mesa in software.
- The touch screen, Buzz! set and keyboards are `uhid` devices, whose timing is not a USB bus's.
- A power cut kills QEMU, so whatever the guest had not synced is lost.

BUZZTOWER_TEST_RELEASE=trixie suits only test_installer.py, as Debian has no lgpio for its Python.
"""

from pathlib import Path

GUEST_FILES = Path(__file__).with_name("guest")
