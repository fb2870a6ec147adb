#!/bin/bash
# Installs Buzztower as a service on Raspberry Pi OS Bookworm or Trixie.
set -euo pipefail
umask 022
export PATH=/usr/sbin:/usr/bin:/sbin:/bin

SOURCE=$(dirname "$(dirname "$(realpath "$0")")")
PREFIX=/opt/buzztower
COMMAND=/usr/local/bin/buzztower
CONFIG=/etc/buzztower/cabinet.toml
AS_GIVEN=/etc/buzztower/.as-given.toml
GAMES=/var/lib/buzztower
# Root installs what is in here, so it is outside the folders that the service may write.
ADDED_GAMES=/var/lib/buzztower-added-games
BOOT_CONFIG=/boot/firmware/config.txt
PWM_OVERLAY=/boot/firmware/overlays/buzztower-pwm.dtbo
declare -A SYSTEM_FILES=(
    [buzztower.service]=/etc/systemd/system/buzztower.service
    [buzztower-poweroff.socket]=/etc/systemd/system/buzztower-poweroff.socket
    [buzztower-poweroff.service]=/etc/systemd/system/buzztower-poweroff.service
    [60-buzztower.rules]=/etc/udev/rules.d/60-buzztower.rules
    [buzztower.sysusers]=/etc/sysusers.d/buzztower.conf
    [buzztower.modules]=/etc/modules-load.d/buzztower.conf
)

usage() {
    cat <<END
Usage: sudo systemd/install.sh [--config FILE] [--dry-run] [--uninstall]

Installs or upgrades Buzztower. Run it again after you change $CONFIG.

  --config FILE  Use this config. Left out: the installed one, or else the default cabinet.
  --dry-run      Print the steps and change nothing.
  --uninstall    Remove everything but the config, the saved games and the added games.
END
}

refuse() { echo "$*" >&2; exit 2; }
fail() { echo "$*" >&2; exit 1; }
is_booted() { [[ -d /run/systemd/system ]]; }

# Every change to the system goes through here.
step() {
    echo "+ ${*@Q}" | sed -E "s/'([[:alnum:]_./=:@+-]+)'/\1/g"
    $dry_run || "$@" || fail "That step failed. Mend the cause above, then run this again."
}

read_arguments() {
    action=install_all dry_run=false given_config=
    while (($#)); do
        case $1 in
            --config) given_config=${2-}; [[ $given_config ]] || refuse "--config needs a file."; shift ;;
            --config=?*) given_config=${1#*=} ;;
            --dry-run) dry_run=true ;;
            --uninstall) action=uninstall_all ;;
            -h | --help) usage; exit ;;
            *) usage >&2; refuse "Unknown argument: $1" ;;
        esac
        shift
    done
    if [[ $given_config ]]; then
        [[ -f $given_config ]] || refuse "$given_config: no such file. Check the name."
        given_config=$(realpath -- "$given_config")
    fi
}

check_system() {
    $dry_run && return
    ((EUID == 0)) || refuse "This needs root. Run it with sudo, or with --dry-run to see the steps."
    if ! hash apt-get systemctl 2>/dev/null; then
        fail "This needs apt and systemd, as on Raspberry Pi OS. Elsewhere, use pip."
    fi
    exec 9</opt
    flock --nonblock 9 || fail "Another install is running. Wait for it to end."
}

# dpkg is asked too, as the 32-bit edition runs a 64-bit kernel on a Pi 4 or 5.
require_64_bits() {
    local kind
    for kind in "$(dpkg --print-architecture 2>/dev/null)" "$(uname -m)"; do
        [[ $kind =~ ^(armhf|armel|armv[0-9]+l|i[3-6]86)$ ]] || continue
        refuse "This system is 32-bit ($kind), and some of Buzztower's libraries are built only for 64.
Write Raspberry Pi OS Lite (64-bit) to the card with Raspberry Pi Imager, and install on that.
That erases the card, so copy your files off it first. Setting arm_64bit=1 is not enough."
    done
}

warn_of_desktop() {
    [[ -e /etc/systemd/system/display-manager.service ]] || return 0
    [[ $(systemctl get-default 2>/dev/null) == graphical.target ]] || return 0
    cat >&2 <<END
Warning: this Pi starts a desktop, which holds the HDMI display and can hold the sound card.
For the big screen and sound, switch it off:
    sudo systemctl set-default multi-user.target && sudo reboot
To have it back: sudo systemctl set-default graphical.target
END
}

is_installed() { [[ $(dpkg-query -Wf '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }
is_offered() { [[ $(apt-cache policy "$1" 2>/dev/null) == *"Version table"*[0-9]* ]]; }

install_packages() {
    local package missing=()
    for package; do is_installed "$package" || missing+=("$package"); done
    ((${#missing[@]})) || return 0
    step apt-get update -qq
    step env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
}

# Each version gets a venv of its own, so a failed upgrade leaves the old one playing.
build_venv() {
    local digest
    digest=$(
        cd "$SOURCE"
        /usr/bin/python3 -V 2>&1 || true
        find pyproject.toml constraints.txt pi_app firmware_bridge hardware wiring \
            -name __pycache__ -prune -o -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum
    )
    venv=$PREFIX/$(sha256sum <<<"$digest" | cut -c-12)
    # One that was used but is not current may hold a game that has been removed since.
    [[ -e $venv/complete && ($venv -ef $PREFIX/current || ! -e $venv/used) ]] && return
    # System packages show through, for apt's lgpio.
    step /usr/bin/python3 -m venv --clear --system-site-packages "$venv"
    # The tested versions. As variables, the constraints also reach the build backend that pip fetches.
    step env -C "$SOURCE" PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt \
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --prefer-binary .
    step sync --file-system "$venv"
    step touch "$venv/complete"
}

added_games() { step env -C "$SOURCE/systemd" /usr/bin/python3 -EsB -m added_games "$@"; }

save_added_games() {
    [[ -d $PREFIX/current ]] || return 0
    added_games save "$PREFIX/current" "$ADDED_GAMES"
    step sync
}

restore_added_games() {
    step touch "$venv/used"
    added_games restore "$venv" "$ADDED_GAMES" --user buzztower
    step sync --file-system "$venv"
}

# Prints a Python expression of the loaded `config`, a line an item.
ask_config() {
    "$venv/bin/python" -I -c "
import pathlib, sys
from wiring.boot import boot_settings
from wiring.load import load_config
config = load_config(pathlib.Path(sys.argv[1]))
print(*$1, sep='\n')" "$config"
}

# A file that was given before is not news: the installed copy may have been calibrated since.
choose_config() {
    config=${given_config:-$SOURCE/wiring/cabinet.toml}
    if [[ -e $CONFIG ]]; then
        if [[ ! $given_config || $config -ef $CONFIG ]] || cmp -s "$config" "$AS_GIVEN"; then
            config=$CONFIG
            echo "Keeping $CONFIG."
        fi
    fi
    if [[ -e $venv/complete ]]; then "$venv/bin/buzztower" check "$config" >/dev/null; fi
}

install_packages_for_config() {
    local needs
    needs=$(ask_config "[config.gpio, 'screen-' + config.screen.output, config.uses_bridge and 'bridge']")
    if [[ $needs == *screen-hdmi* ]]; then install_packages libgbm1 libegl1 libgles2 libgl1-mesa-dri; fi
    if [[ $needs == *bridge* ]]; then install_packages avrdude; fi
    # It shares its module's name with RPi.GPIO, whose edge detection fails on these kernels.
    if [[ $needs == *rpigpio* ]] && is_offered python3-rpi-lgpio; then
        install_packages python3-rpi-lgpio
    fi
    if ! "$venv/bin/python" -I -c "import importlib.util as u; exit(not u.find_spec('lgpio'))"; then
        echo "Warning: apt offers no python3-lgpio here, so only a bridge will work." >&2
    fi
}

install_pwm_overlay() {
    local is_needed="['dtoverlay=buzztower-pwm' in boot_settings(config)]"
    [[ -d ${PWM_OVERLAY%/*} && $(ask_config "$is_needed") == True ]] || return 0
    install_packages device-tree-compiler
    step dtc -@ -I dts -O dtb -o "$PWM_OVERLAY" "$SOURCE/wiring/buzztower-pwm.dts"
}

install_system_files() {
    local name
    for name in "${!SYSTEM_FILES[@]}"; do
        step install -D -m 644 "$SOURCE/systemd/$name" "${SYSTEM_FILES[$name]}"
    done
    step systemd-sysusers "${SYSTEM_FILES[buzztower.sysusers]}"
}

install_config() {
    step install -d -o buzztower -g buzztower "${CONFIG%/*}"
    step install -d -o buzztower -g buzztower -m 750 "$GAMES"
    if [[ $config != "$CONFIG" ]]; then
        step install --backup=numbered -m 644 "$config" "$CONFIG"
        step install -m 644 "$config" "$AS_GIVEN"
    fi
    # An uninstall hands these to root.
    step chown -R buzztower: "${CONFIG%/*}" "$GAMES"
}

# Sets new_boot to config.txt with our block, or with `remove` without it. A taken pin is refused.
plan_boot_config() {
    [[ -f $BOOT_CONFIG ]] || return 0
    if [[ $1 == remove ]]; then
        new_boot=$(env -C "$SOURCE" /usr/bin/python3 -EsB -m wiring.boot_file "$BOOT_CONFIG" && echo .)
    else
        new_boot=$("$venv/bin/python" -I -m wiring.boot_file "$BOOT_CONFIG" "$config" && echo .)
    fi
    new_boot=${new_boot%.} # the dot kept the last line ends
}

write_boot_config() {
    if [[ ! -f $BOOT_CONFIG ]]; then
        echo "There is no $BOOT_CONFIG, so no boot setting is changed."
        return
    fi
    if cmp -s "$BOOT_CONFIG" <(printf %s "$new_boot"); then return; fi
    diff "$BOOT_CONFIG" <(printf %s "$new_boot") | grep -a '^[<>]' || true
    [[ -e $BOOT_CONFIG.before-buzztower ]] || step cp "$BOOT_CONFIG" "$BOOT_CONFIG.before-buzztower"
    $dry_run || printf %s "$new_boot" >"$BOOT_CONFIG.new"
    step sync "$BOOT_CONFIG.new"
    step mv "$BOOT_CONFIG.new" "$BOOT_CONFIG"
    needs_reboot=true
}

# Only a Buzz! set needs it, so a kernel without it is no reason to stop.
load_buzz_driver() {
    if modprobe --dry-run --quiet hid-sony; then
        step modprobe hid-sony
    else
        echo "Warning: the running kernel has no hid-sony, which Buzz! sets need." \
            "If it was just upgraded, reboot." >&2
    fi
}

switch_to_venv() {
    step ln -sfn "$venv" "$PREFIX/next"
    step mv -T "$PREFIX/next" "$PREFIX/current"
    step ln -sfn "$PREFIX/current/bin/buzztower" "$COMMAND"
    step systemctl enable --quiet buzztower.service
    if is_booted; then
        step udevadm control --reload
        step udevadm trigger --settle -s gpio -s i2c-dev -s pwm -s leds
        load_buzz_driver
        step systemctl daemon-reload
        step systemctl stop buzztower.service
    fi
    local folder
    for folder in "$PREFIX"/*/; do
        if [[ -d $folder && ! $folder -ef $venv ]]; then step rm -r "${folder%/}"; fi
    done
    step sync
}

install_all() {
    needs_reboot=false
    require_64_bits
    install_packages python3-venv ca-certificates alsa-utils passwd
    if is_offered python3-lgpio; then install_packages python3-lgpio; fi
    save_added_games
    build_venv
    choose_config
    if [[ -e $venv/complete ]]; then
        plan_boot_config add
        install_packages_for_config
        install_pwm_overlay
        write_boot_config
    else
        echo "Then: check $config, install any packages it needs, and add its lines to $BOOT_CONFIG."
    fi
    install_system_files
    install_config
    restore_added_games
    switch_to_venv
    if ! $dry_run && [[ -e $venv/added-games.report ]]; then cat "$venv/added-games.report"; fi
    warn_of_desktop
    if $needs_reboot; then
        finish "Installed. The boot settings changed: \`sudo reboot\` starts the cabinet."
    elif is_booted; then
        $dry_run || systemctl start buzztower.service ||
            fail "Installed, but it did not start. \`journalctl -eu buzztower\` says why."
        finish "Installed and running."
    else
        finish "Installed. It starts at the next boot."
    fi
}

uninstall_all() {
    plan_boot_config remove
    save_added_games
    write_boot_config
    if [[ -e ${SYSTEM_FILES[buzztower.service]} ]]; then
        if is_booted; then step systemctl stop buzztower.service buzztower-poweroff.socket; fi
        step systemctl disable --quiet buzztower.service
    fi
    step rm -rf "${SYSTEM_FILES[@]}" "$PWM_OVERLAY" "$COMMAND" "$PREFIX"
    if is_booted; then
        step udevadm control --reload
        step systemctl daemon-reload
    fi
    if getent passwd buzztower >/dev/null; then
        # The user's number will be given to somebody else.
        local folder
        for folder in "${CONFIG%/*}" "$GAMES"; do
            if [[ -d $folder ]]; then step chown -R root: "$folder"; fi
        done
        step userdel buzztower
    fi
    local kept="The config is kept in ${CONFIG%/*}, and the saved games in $GAMES."
    if [[ -d $ADDED_GAMES ]]; then kept+=" The added games wait in $ADDED_GAMES."; fi
    finish "Uninstalled. $kept"
}

finish() {
    if $dry_run; then echo "That was a dry run: nothing was changed."; else echo "$1"; fi
}

read_arguments "$@"
check_system
[[ -d $SOURCE/systemd/added_games ]] || refuse "Run the systemd/install.sh of a whole checkout."
$action
