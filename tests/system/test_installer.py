"""The installer, only ever run inside a Debian root that these tests made."""

import re

import pytest

from tests.system.debian import BOOT_CONFIG
from tests.systemd.wheels import make_wheel

pytestmark = pytest.mark.system

INSTALL = "systemd/install.sh"
CONFIG = "/etc/buzztower/cabinet.toml"
BOOT = "/boot/firmware/config.txt"
CONTENTS = """
    find /etc /boot /usr/local /var/lib/buzztower /opt -path '/opt/buzztower/*/lib' -prune \
        -o -printf '%p %u %m %l\\n' -type f -exec sha256sum {} + 2>&1 | sort
"""
SAVE_A_GAME = """
    runuser -u buzztower -- buzztower demo pictureka --headless --seed 1 --data /var/lib/buzztower
"""
EXPORT = "buzztower history --data /var/lib/buzztower --export last"
ADDED_GAMES = "/var/lib/buzztower-added-games"
PIP = "/opt/buzztower/current/bin/pip"
NEW_VERSION = """sed -i 's/^version = .*/version = "99.0"/' pyproject.toml"""
LOAD_THE_GAMES = """
    runuser -u buzztower -- /opt/buzztower/current/bin/python -Ic "
from importlib.metadata import entry_points
print(*(game.name for game in entry_points(group='buzztower.games') if game.load()))"
"""


@pytest.fixture(scope="module")
def first_install(debian):
    """What a dry run changed and printed, then what the real one printed."""
    debian.bootstrap()
    wheels = debian.root / "root/wheels"
    make_wheel(wheels, "pips")
    make_wheel(wheels, "dice", is_game=True, needs=["pips"], code="import pips")
    make_wheel(wheels, "darts", is_game=True)
    make_wheel(wheels, "picky", is_game=True, needs=["click<8"])
    before = debian.run(CONTENTS)
    dry_run = debian.run(f"{INSTALL} --dry-run")
    changed = set(debian.run(CONTENTS).splitlines()) ^ set(before.splitlines())
    return changed, dry_run, debian.run(INSTALL)


@pytest.fixture
def pi(debian, first_install):
    """A freshly installed system, to do with as the test likes."""
    with debian.copy() as copy:
        yield copy


def test_a_dry_run_shows_the_steps_and_changes_nothing(first_install):
    changed, dry_run, real_run = first_install
    assert not changed
    for step in ("+ apt-get update", "-m pip install", "+ systemd-sysusers", "+ systemctl enable"):
        assert step in dry_run
        assert step in real_run


def test_it_sets_up_the_command_the_user_the_service_and_the_boot_settings(pi):
    pi.run(f"runuser -u buzztower -- buzztower check {CONFIG}")
    assert {"gpio", "i2c", "audio", "dialout"} <= set(pi.run("id -nG buzztower").split())
    assert pi.run("systemctl is-enabled buzztower") == "enabled\n"
    assert pi.run("systemd-analyze verify --recursive-errors=no /etc/systemd/system/buzz*") == ""
    modules = pi.run("systemd-analyze cat-config modules-load.d").splitlines()
    assert {"i2c-dev", "hid-sony"} <= set(modules)
    assert "::buzz" in pi.run("cat /etc/udev/rules.d/60-buzztower.rules")
    boot = pi.run(f"cat {BOOT}")
    assert boot.startswith(BOOT_CONFIG)
    assert "[all]\ndtoverlay=\ndtparam=i2c_arm=on\ndtparam=i2c_arm_baudrate=400000\n" in boot


def test_it_installs_the_pinned_versions_and_a_new_pin_is_an_upgrade(pi):
    def pins(text):
        return {re.sub("[_.](?=.*==)", "-", line.split()[0].lower()) for line in text.splitlines()}

    libraries = f"{PIP} freeze --local --exclude buzztower"
    assert pins(pi.run(libraries)) <= pins(pi.run("cat constraints.txt"))
    pi.run(f"sed -i 's/^smbus2==.*/smbus2==0.4.3/' constraints.txt; {INSTALL}")
    assert "smbus2==0.4.3" in pins(pi.run(libraries))


def test_a_second_run_changes_nothing(pi):
    pi.run(f"printf '[pi5]\\nmine=1\\n' >>{BOOT}")
    before = pi.run(CONTENTS)
    pi.run(INSTALL)
    assert pi.run(CONTENTS) == before


def test_an_upgrade_keeps_the_config_and_the_games(pi):
    record = pi.run(SAVE_A_GAME)
    pi.run(f"echo '# calibrated' >>{CONFIG}")
    pi.run(f"{NEW_VERSION}; {INSTALL}")
    assert "99.0" in pi.run("buzztower --version")
    assert pi.run(f"tail -n 1 {CONFIG}") == "# calibrated\n"
    assert pi.run(EXPORT) == record
    assert len(pi.run("ls /opt/buzztower").split()) == 2  # `current`, and what it points to


@pytest.mark.long
def test_an_upgrade_keeps_the_added_games_but_not_one_removed_since_a_failed_try(pi):
    pi.run(f"""
        cp -r docs/quiz /root/my-game
        mkdir /root/classic; cd /root/classic; echo GAME = 1 >classic.py
        echo "import setuptools; setuptools.setup(name='classic', py_modules=['classic'],
            install_requires=['pips'], entry_points={{'buzztower.games': 'classic=classic:GAME'}})
        " >setup.py
        {PIP} install /root/my-game /root/classic /root/wheels/*.whl
        rm -r /root/my-game /root/classic /root/wheels
    """)
    added = {"quiz", "classic", "dice", "darts", "picky"}
    # A folder in the link's way fails it at the last moment, with the games in the new venv.
    failed = pi.run(f"mkdir /opt/buzztower/next; {NEW_VERSION}; {INSTALL}", status=1)
    assert "+ mv -T" in failed
    assert added <= set(pi.run(LOAD_THE_GAMES).split())

    output = pi.run(f"rm -r /opt/buzztower/next; {PIP} uninstall -qy darts; {INSTALL}")
    assert "99.0" in pi.run("buzztower --version")
    assert added - set(pi.run(LOAD_THE_GAMES).split()) == {"darts"}
    assert "Kept the added game buzztower-quiz 1.0." in output
    assert "picky 1.0 has requirement click<8" in output
    assert "\nbuzztower " not in "\n" + pi.run(f"{PIP} check", status=1)


@pytest.mark.long
def test_a_failed_upgrade_leaves_the_old_version_working(pi):
    version = pi.run("buzztower --version")
    output = pi.run(f"echo '[' >>pyproject.toml; {INSTALL}", status=1)
    assert "run this again" in output
    assert pi.run("buzztower --version") == version


@pytest.mark.long
def test_a_new_config_changes_the_boot_settings_and_spares_a_later_calibration(pi):
    pi.run("""printf 'pi = "zero2"\\n[sound]\\noutput = "i2s"\\n' >'my cabinet.toml'""")
    pi.run(f"{INSTALL} --config 'my cabinet.toml'; cmp wiring/cabinet.toml {CONFIG}.~1~")
    boot = pi.run(f"cat {BOOT}")
    assert (boot.count("dtoverlay=max98357a"), boot.count("dtparam=i2c_arm=on")) == (1, 1)
    pi.run(f"echo '# calibrated' >>{CONFIG}; {INSTALL} --config 'my cabinet.toml'")
    assert pi.run(f"tail -n 1 {CONFIG}") == "# calibrated\n"


@pytest.mark.long
def test_hardware_pwm_gets_its_overlay_until_an_uninstall(pi):
    pi.run(f"""printf 'pi = 5\\nservos.driver = "pwm"\\n' >{CONFIG}; {INSTALL}""")
    assert "dtoverlay=buzztower-pwm\n" in pi.run(f"cat {BOOT}")
    assert "pwm0" in pi.run("dtc /boot/firmware/overlays/buzztower-pwm.dtbo")
    assert pi.run(f"{INSTALL} --uninstall >/dev/null; ls /boot/firmware/overlays") == ""


def test_what_it_refuses_changes_nothing(pi):
    before = pi.run(CONTENTS)
    pi.run("printf '[knob]\\na = 5\\n' >clash.toml; cp systemd/install.sh /tmp")
    assert "GPIO5" in pi.run(f"{INSTALL} --config clash.toml", status=2)
    assert "no such file" in pi.run(f"{INSTALL} --config missing.toml", status=2)
    assert "Usage" in pi.run(f"{INSTALL} --dryrun", status=2)
    assert "sudo" in pi.run("runuser -u nobody -- /tmp/install.sh", status=2)
    assert "checkout" in pi.run("/tmp/install.sh", status=2)
    assert pi.run(CONTENTS) == before


def test_a_pin_that_the_boot_file_takes_is_refused_before_anything_changes(pi):
    pi.run(f"""
        echo 'include extra.txt' >>{BOOT}
        printf '\\ndtoverlay=gpio-shutdown,gpio_pin=16\\n' >/boot/firmware/extra.txt
        printf 'sound.output = "i2s"\\n' >new.toml
    """)
    before = pi.run(CONTENTS)
    output = pi.run(f"{INSTALL} --config new.toml", status=2)
    assert "extra.txt: line 2: dtoverlay=gpio-shutdown,gpio_pin=16 takes GPIO16" in output
    assert pi.run(CONTENTS) == before


@pytest.mark.long
def test_a_line_added_after_our_block_is_still_for_every_model_after_an_uninstall(pi):
    pi.run(f"echo arm_boost=1 >>{BOOT}; {INSTALL} --uninstall")
    assert pi.run(f"cat {BOOT}") == f"{BOOT_CONFIG}[all]\narm_boost=1\n"


def test_a_32_bit_system_is_refused_before_anything_changes(pi):
    before = pi.run(CONTENTS)
    kernel = pi.run(f"{NEW_VERSION}; linux32 {INSTALL}", status=2)
    pi.run("rm /usr/bin/dpkg; printf '#!/bin/sh\\necho armhf' | install /dev/stdin /usr/bin/dpkg")
    for output in (kernel, pi.run(INSTALL, status=2), pi.run(f"{INSTALL} --dry-run", status=2)):
        assert output.startswith("This system is 32-bit")
        assert "Raspberry Pi OS Lite (64-bit)" in output
    assert pi.run(CONTENTS) == before


@pytest.mark.long
def test_a_desktop_is_named_until_it_is_switched_off_as_told(pi, first_install):
    remedy = "systemctl set-default multi-user.target"
    assert remedy not in first_install[2]
    pi.run("""
        touch /lib/systemd/system/lightdm.service
        ln -s /lib/systemd/system/lightdm.service /etc/systemd/system/display-manager.service
    """)
    assert remedy in pi.run(INSTALL)
    pi.run(remedy)
    assert remedy not in pi.run(f"{INSTALL} --dry-run")


@pytest.mark.long
def test_an_uninstall_leaves_only_the_config_and_the_games(pi):
    record = pi.run(SAVE_A_GAME)
    pi.run(f"{PIP} install --no-index --find-links /root/wheels dice; rm -r /root/wheels")
    output = pi.run(f"{INSTALL} --uninstall; {INSTALL} --uninstall")
    assert f"The added games wait in {ADDED_GAMES}." in output
    assert pi.run(f"cat {BOOT}") == BOOT_CONFIG
    left = pi.run("find /etc /opt /usr/local /var/lib -name '*buzztower*' | sort")
    assert left.split() == ["/etc/buzztower", "/var/lib/buzztower", ADDED_GAMES]
    pi.run("getent passwd buzztower", status=2)
    pi.run(INSTALL)
    assert pi.run(f"runuser -u buzztower -- {EXPORT}") == record
    assert "dice" in pi.run(LOAD_THE_GAMES).split()
