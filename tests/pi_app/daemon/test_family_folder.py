"""Nothing that happens to the family's folder stops the cabinet."""

import os
import shutil
import socket
import tempfile

import pytest
from PIL import Image

from pi_app.content.gallery import Gallery
from pi_app.content.kit_code import read_code
from pi_app.daemon.daemon import Daemon
from pi_app.display.big import process
from pi_app.display.big.messages import line_of, message_in
from pi_app.display.big.monitor import Monitor
from pi_app.games.pictureka.tiles.code import new_code
from pi_app.games.pictureka.tiles.tile_set import tile_set
from tests.pi_app.content.family import family_gallery
from wiring.config import Config, Pictures, Screen

SHED = "things in our shed: saw, spade, Rex"


def add_too_many(folder):
    for number in range(36):
        shutil.copy(folder / "Rex.png", folder / f"{number}.png")


# What is done to the folder, and what a start then says.
MISHAPS = {
    "removed": (shutil.rmtree, "ours: No such file"),
    "bad photo": (lambda folder: (folder / "Rex.png").write_text("?"), "Rex.png: not a PNG"),
    "slip": (lambda folder: (folder / "tasks.txt").write_text("pets: Rx"), "tasks.txt, line 1"),
    "too many": (add_too_many, "37 pictures"),
}


@pytest.fixture
def folder(tmp_path):
    family_gallery(tmp_path / "ours", "Rex.png", tasks=SHED)
    return tmp_path / "ours"


@pytest.fixture
def start(make_table, folder):
    def start(kit="", **options):
        config = Config(pictures=Pictures(folder=str(folder), kit=kit))
        return make_table(config, big_screen=True, **options)

    return start


def deal(table):
    """The code of a new game on the screen."""
    table.start("Pictureka!", options={"Wins": "1", "Tiles": "Roomy"})
    return table.daemon.host.sitting.setup.kit


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_bad_folder_is_a_fault_and_the_packaged_pictures_are_dealt(folder, start, mishap):
    spoil, why = MISHAPS[mishap]
    spoil(folder)
    table = start()
    assert why in table.faults[0]
    assert read_code(deal(table)).pictures == 0


@pytest.mark.parametrize("name", ["pipe.jpg", "tasks"])
def test_a_named_pipe_is_not_waited_for(folder, start, name):
    os.mkfifo(folder / name)
    assert f"{name}: not a file" in start().faults[0]


def test_a_stray_bad_file_leaves_a_printed_kit_playable(folder, start):
    code = new_code(1, "roomy", Gallery(folder))
    (folder / "IMG_1.heic").touch()
    table = start(kit=code)
    table.start("Pictureka!", options={"Cards": "Printed kit"})
    assert table.daemon.host.sitting.setup.kit == code
    [fault] = table.faults
    assert "IMG_1.heic" in fault


@pytest.mark.parametrize("mishap", ["removed", "slip"])
def test_a_game_that_needs_the_folder_is_kept_and_says_so(folder, start, tmp_path, mishap):
    table = start(data=tmp_path / "data")
    deal(table)
    table.close()
    spoil, why = MISHAPS[mishap]
    shutil.copytree(folder, tmp_path / "copy")
    spoil(folder)
    table = start(data=tmp_path / "data")
    assert why in next(fault for fault in table.faults if fault.startswith("Can't resume"))
    table.close()
    shutil.copytree(tmp_path / "copy", folder, dirs_exist_ok=True)
    table = start(data=tmp_path / "data")
    assert (table.view.big, table.faults) == ("Resume", [])


@pytest.mark.parametrize("mishap", ["removed", "bad photo", "slip"])
def test_play_goes_on_with_what_was_loaded(folder, start, mishap):
    loaded = read_code(new_code(1, "roomy", Gallery(folder))).pictures
    table = start()
    MISHAPS[mishap][0](folder)
    assert read_code(deal(table)).pictures == loaded
    with Image.open(table.daemon.host.gallery.colour("own_rex")) as square:
        assert square.getpixel((256, 256)) == pytest.approx((200, 0, 0, 255), abs=2)
    table.finish_game()
    table.wait(10)
    [fault] = table.faults
    assert "Play goes on with what was loaded" in fault


def test_the_fault_ends_when_the_folder_is_back(folder, start):
    table = start()
    away = folder.rename(folder.with_name("away"))
    table.wait(11)
    assert table.view.warning == "Pictures folder gone"
    away.rename(folder)
    table.wait(11)
    assert table.faults == []


def test_a_restarted_screen_shows_the_tiles_that_the_daemon_judges(
    folder, table, monkeypatch, display
):
    sent, children = [], []

    class Child:
        def __init__(self, loop, command, hear):
            children.append(lambda: hear(self, process.Lost("it crashed")))

        send = staticmethod(lambda message: sent.append(line_of(message)))
        end = join = staticmethod(lambda: None)

    monkeypatch.setattr(process, "_Child", Child)
    monkeypatch.setattr("pi_app.daemon.daemon.Cabinet", lambda *_: table.daemon.host.cabinet)
    config = Config(pictures=Pictures(folder=str(folder)), screen=Screen("window"))
    daemon = Daemon(table.loop, config, data=None)
    code = new_code(1, "roomy", daemon.host.gallery.for_game("pictureka"))
    judged = tile_set(code, daemon.host.gallery)
    shutil.rmtree(folder)
    children[0]()
    table.wait(2)
    daemon.close()
    assert len(sent) == 2
    monitor = Monitor(message_in(sent[-1]), lambda reply: None)
    pictures = monitor._pictures
    shown = tile_set(code, pictures.gallery)
    assert (shown.decks, shown.face(1, False)) == (judged.decks, judged.face(1, False))
    assert pictures.small("own_rex", 64).get_at((32, 32)) == pytest.approx((200, 0, 0, 255), abs=4)
    monitor.close()


def test_the_log_names_each_unused_file(folder, start, caplog):
    (folder / "clips").mkdir()
    for name in ("notes.doc", "clips/pets.m4a", "clips/things in our shed.wav"):
        (folder / name).touch()
    assert start().faults == []
    assert [message.split()[2] for message in caplog.messages] == ["clips/pets.m4a", "notes.doc"]


def test_systemd_is_asked_for_time_to_read_each_photo(start, monkeypatch):
    with (
        tempfile.TemporaryDirectory() as short,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(f"{short}/notify")
        monkeypatch.setenv("NOTIFY_SOCKET", f"{short}/notify")
        start()
        assert systemd.recv(99, socket.MSG_DONTWAIT).startswith(b"EXTEND_TIMEOUT_USEC=")
