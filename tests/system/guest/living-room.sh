#!/bin/sh
# Gives a guest a touch screen, a login on its display, a muted speaker and fixed luck.
set -e
systemctl enable /guest/touch-screen.service /guest/pi-sound.service
systemctl add-wants multi-user.target getty@tty1.service

mkdir -p /etc/systemd/system/buzztower.service.d
printf '[Service]\nEnvironment=PYTHONPATH=/guest/luck\n' \
    >/etc/systemd/system/buzztower.service.d/luck.conf
