"""The installed service on a real kernel's display, touch screen, keyboard and sound cards.

One guest serves every test, in the order written. It has only what the installer gave it.
"""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pygame
import pytest

from pi_app.views.pointer import OnPrompt
from tests.speech import clip_of
from tests.system.cabinet import Cabinet
from tests.system.hearing import best_match
from tests.system.kernel import prepare_kernel
from tests.system.living_room import SIZE, LivingRoom
from tests.system.machine import make_disk
from tests.system.player import Player
from tests.system.twin import Twin
from wiring.load import load_config

pytestmark = pytest.mark.system

CONFIG = 'screen.output = "hdmi"\nsound.output = "usb"\nservos.driver = "none"\n'
SEED = 19  # its games are short, and Small World's first turn has a Flip and a match
CONNECTOR = "/sys/class/drm/card0-Virtual-1/status"
LIBRARIES = "/usr/lib/x86_64-linux-gnu"
CONSOLE_KEYS = ["ctrl", "alt", "f1"]
# It fails with EBUSY once the screen's process has the keyboard.
TRY_TO_GRAB = """python3 -c "import fcntl, glob
fcntl.ioctl(open(*glob.glob('/dev/input/by-id/*another*')), 0x40044590, 1)" """
HOLD_DISPLAY = "systemd-run -u holder -p Type=exec -p StandardInput=file:/dev/dri/card0 sleep 1d"


def install(debian):
    with ThreadPoolExecutor() as pool:
        kernel = pool.submit(prepare_kernel)
        debian.bootstrap()
        (debian.root / "root/cabinet.toml").write_text(CONFIG)
        debian.run("systemd/install.sh --config /root/cabinet.toml")
    return kernel.result()


@pytest.fixture(scope="module")
def room(debian):
    kernel, disk = install(debian), debian.root.with_name("disk.img")
    make_disk(debian, kernel, disk, f"echo {SEED} >/guest/seed; sh /guest/living-room.sh")
    room = LivingRoom(kernel, disk)
    try:
        room.switch_on()
        yield room
    finally:
        room.pull_plug()


@pytest.fixture(scope="module")
def player(room, debian, tmp_path_factory):
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    config = load_config(debian.root / "etc/buzztower/cabinet.toml")
    with closing(Twin(config, SEED, SIZE)) as twin:
        player = Player(room, twin, tmp_path_factory.mktemp("pictures"))
        player.look()
        yield player
    pygame.display.quit()


def journal(room):
    """Since the service last started."""
    start = "$(systemctl show buzztower --value --property InvocationID)"
    return room.run(f"journalctl --output cat _SYSTEMD_INVOCATION_ID={start}")


def wait_for_log(room, words):
    room.wait_until(lambda: words in journal(room), f"{words!r} in the log")


def wait_for_sound(room, card):
    status = f"cat /proc/asound/{card}/pcm0p/sub0/status"
    room.wait_until(lambda: "RUNNING" in room.run(status), "sound")


def level(room, card, control):
    state = room.run(f"amixer -M -D hw:{card} sget '{control}'")
    return int(re.search(r"\[(\d+)%", state)[1])


def has_pointer(room):
    """A screendump leaves out the pointer's plane, which is the last that the kernel lists."""
    return room.run("grep -P '^\\tfb=' /sys/kernel/debug/dri/0/state | tail -1") != "fb=0"


def console(room):
    return room.run("cat /dev/vcs1")


def assert_same_game(player):
    def moves(lines):
        return [{**line, "reaction_ms": None} for line in lines[1:]]

    expected = list(map(json.loads, player.twin.table.record))
    assert moves(Cabinet(player.room).record) == moves(expected)


def start_small_world(player):
    if player.twin.sitting:  # leave the last game's victory
        player.touch(OnPrompt())
    player.choose("Small World")
    player.press(1)
    player.choose("Teams", "Gentle game", "Length", "Short", "Start")


def test_the_lobby_is_on_the_display_with_no_fault_and_no_pointer(player, room):
    assert player.twin.table.view.line == "Choose a game"
    assert "big screen" not in journal(room)
    assert not has_pointer(room)


def test_a_dealt_game_of_pictureka_is_played_by_touch(player, room):
    player.choose("Pictureka!")
    player.press(1)
    player.press(2)
    player.choose("Colours", "Blue only", "Wins", "1", "Start")
    while not player.twin.table.standing.over:
        player.act_in_pictureka()
    assert player.twin.sitting.setup.deal
    assert_same_game(player)
    assert not has_pointer(room)


def test_the_voice_is_heard_from_a_usb_speaker_that_started_muted(player, room):
    heard = room.listen()
    said = best_match(heard, clip_of("point to it!"))
    assert said.likeness > 0.9
    assert 0.3 < said.gain < 0.49  # the cabinet's own volume takes half, and the card a little
    assert best_match(heard, clip_of("press to sail.")).likeness < 0.9  # not said yet


def test_a_sail_a_flip_and_a_match_of_small_world_are_played_by_touch(player):
    start_small_world(player)
    for _ in range(3):
        player.act_in_small_world()
    moves = [json.loads(line).get("move") for line in player.twin.table.record]
    assert {"sail", "flip", "match"} <= set(moves)
    assert player.twin.sitting.setup.deal
    assert_same_game(player)


@pytest.mark.long
def test_small_world_is_played_to_its_end_by_touch(player):
    if not player.twin.sitting:
        start_small_world(player)
    while not player.twin.table.standing.over:
        player.act_in_small_world()
    assert_same_game(player)


def test_the_pointer_shows_when_a_mouse_moves_and_goes_at_a_tap(player, room):
    room.move_mouse(5, 5)
    room.wait_until(lambda: has_pointer(room), "the pointer")
    room.touch((1, 1))
    room.wait_until(lambda: not has_pointer(room), "the pointer to go")


def test_keys_reach_the_login_only_once_the_console_is_asked_for(player, room):
    room.wait_until(lambda: "login:" in console(room), "the login")
    room.type("fff")
    room.swap_keyboard()
    room.wait_until(
        lambda: "busy" in room.ask("run", TRY_TO_GRAB)[1], "the new keyboard to be taken"
    )
    room.type("qqq")
    player.look()

    room.set_keys(CONSOLE_KEYS, down=True)
    room.ask("sleep", 1)  # as long as the docs say to hold them
    room.set_keys(CONSOLE_KEYS, down=False)
    wait_for_log(room, "the console was asked for")
    room.wait_until(lambda: room.ask("run", TRY_TO_GRAB)[0] == 0, "the keyboard's release")
    room.wait_until(lambda: np.median(room.look()) == 0, "the console's black")
    room.type("me")
    room.wait_until(lambda: "me" in console(room).partition("login:")[2], "the login's echo")
    assert console(room).partition("login:")[2].strip() == "me"


@pytest.mark.long
@pytest.mark.parametrize(
    ("harm", "remedy", "cause"),
    [
        (HOLD_DISPLAY, "systemctl stop holder", "another program holds the display"),
        ("chmod 600 /dev/dri/card0", "chmod 660 /dev/dri/card0", "in the group video"),
        (f"mv {LIBRARIES}/libGLESv2.so.2 /", f"mv /libGLESv2.so.2 {LIBRARIES}", "Install libgles2"),
        (f"mv {LIBRARIES}/dri /", f"mv /dri {LIBRARIES}", "Install libgl1-mesa-dri"),
    ],
    ids=["held", "no access", "no library", "no driver"],
)
def test_a_display_that_shows_nothing_is_a_fault_that_names_its_cause(room, harm, remedy, cause):
    room.run(f"systemctl stop buzztower; {harm}; systemctl start buzztower")
    try:
        wait_for_log(room, "The big screen is lost")
        assert cause in journal(room)
    finally:
        room.run(remedy)


@pytest.mark.long
def test_an_unplugged_display_is_a_fault_until_it_is_back(room):
    def has_picture():
        return np.median(room.look()) > 0

    room.wait_until(has_picture, "a picture")
    room.run(f"echo off >{CONNECTOR}")
    wait_for_log(room, "no display is connected")
    room.run(f"echo detect >{CONNECTOR}")
    room.wait_until(
        lambda: "works again" in journal(room).partition("is connected")[2], "its return"
    )
    room.wait_until(has_picture, "a picture")


@pytest.mark.long
def test_a_muted_jack_is_turned_up_but_its_owners_level_is_kept(room):
    room.run(
        "systemctl stop buzztower; rmmod snd-dummy; modprobe snd-dummy id=Headphones;"
        "udevadm settle; amixer -D hw:Headphones sset Master 0%;"
        """echo 'sound.output = "jack"' >/etc/buzztower/cabinet.toml; systemctl start buzztower"""
    )
    wait_for_log(room, "'Master',0 is set")
    assert level(room, "Headphones", "Master") == pytest.approx(80, abs=2)

    room.run("amixer -M -D hw:Headphones sset Master 100%; systemctl restart buzztower")
    wait_for_sound(room, "Headphones")
    room.run("systemctl stop buzztower")
    assert level(room, "Headphones", "Master") == 100
