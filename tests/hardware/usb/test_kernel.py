"""The real system calls and threads, on a pipe and a plain folder in place of devices."""

import os
import sys
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from hardware.loop import Loop
from hardware.usb import systems
from hardware.usb.kernel import RealKernel
from hardware.usb.systems import real_system
from wiring.errors import Failure

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs epoll and inotify")


@pytest.fixture
def loop():
    return Loop()


@pytest.fixture
def kernel(loop):
    kernel = RealKernel(loop)
    yield kernel
    kernel.shut()


def run_until_stopped(loop):
    give_up = loop.call_later(20, lambda: pytest.fail("nothing was noticed"))
    loop.run()
    give_up.cancel()


def test_a_folder_is_watched_from_before_it_exists_and_for_permissions(loop, kernel, tmp_path):
    folder, seen = tmp_path / "input", []
    node = folder / "event0"

    def look():
        state = node.stat().st_mode & 0o777 if node.exists() else folder.exists()
        if state not in seen:
            seen.append(state)
            loop.stop()

    kernel.watch(str(folder), look)
    for change in (folder.mkdir, lambda: node.touch(0o600), lambda: node.chmod(0o660)):
        change()
        run_until_stopped(loop)
    assert seen == [True, 0o600, 0o660]


def test_the_loop_is_woken_for_each_write(loop, kernel, tmp_path):
    os.mkfifo(path := tmp_path / "event0")
    heard = []

    def read():
        with suppress(BlockingIOError):  # one write may wake it twice
            heard.append(kernel.read(reader, 9))
            loop.stop()

    reader = kernel.open(str(path), read)
    with path.open("wb", buffering=0) as writer:
        for data in (b"one", b"two"):
            writer.write(data)
            run_until_stopped(loop)
        kernel.close(reader)
    assert heard == [b"one", b"two"]


def test_sysfs_files_are_listed_read_and_written_but_never_made(kernel, tmp_path):
    (path := tmp_path / "brightness").write_bytes(b"0\xff")
    (tmp_path / "device").symlink_to("../input17")
    kernel.write_text(str(path), "1")
    assert kernel.read_text(str(path)) == "1\ufffd"
    assert kernel.link_name(str(tmp_path / "device")) == "input17"
    with pytest.raises(FileNotFoundError):
        kernel.write_text(str(tmp_path / "absent"), "1")
    assert sorted(kernel.names_in(str(tmp_path))) == ["brightness", "device"]


def test_a_folder_with_no_parent_cannot_be_watched(kernel, tmp_path):
    with pytest.raises(FileNotFoundError):
        kernel.watch(str(tmp_path / "dev/input"), list)


def test_an_ioctl_gives_the_kernels_answer(kernel, tmp_path):
    import termios

    os.mkfifo(path := tmp_path / "event0")
    reader = kernel.open(str(path), list)
    path.write_bytes(b"abc")
    assert kernel.ioctl(reader, termios.FIONREAD, bytes(4)) == (3).to_bytes(4, sys.byteorder)


def test_each_platform_gets_its_own_system_or_is_told_what_to_install(loop, monkeypatch):
    with closing(real_system(loop)) as system:
        assert system.reads_any_device
    monkeypatch.setattr(systems, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "hid", SimpleNamespace())
    assert not real_system(loop).reads_any_device
    monkeypatch.setitem(sys.modules, "hid", None)
    with pytest.raises(Failure, match="pip install hidapi"):
        real_system(loop)
