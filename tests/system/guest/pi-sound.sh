#!/bin/sh
set -e
# Only on a Pi does the cabinet choose among the sound cards.
mount -t tmpfs none /sys/firmware
mkdir -p /sys/firmware/devicetree/base
echo Raspberry Pi 4 Model B >/sys/firmware/devicetree/base/model

# The USB speaker starts at its worst.
until [ -e /proc/asound/Audio ]; do sleep 0.1; done
udevadm settle
amixer --quiet --device hw:Audio sset 'Audio Output Volume Control' 0% mute
