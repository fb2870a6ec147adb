"""Turns an installed package back into a wheel, which pip has no command for."""

import base64
import csv
import hashlib
import io
import re
import zipfile
from collections.abc import Iterator
from email import message_from_string
from itertools import chain
from pathlib import Path

from .packages import Package

Member = tuple[str, bytes, int]  # its path in the wheel, its contents and its mode
PLAIN = 0o100644
MADE_ANEW = {"METADATA", "WHEEL", "RECORD", "INSTALLER", "REQUESTED"}


def pack(package: Package, venv: Path, folder: Path) -> Path:
    """Gives the wheel, which appears whole or not at all."""
    stem = "-".join(word.replace("-", "_") for word in (package.name, package.version))
    tags = _tags(package)
    tag = "-".join(".".join(sorted(set(parts))) for parts in zip(*tags, strict=True))
    draft = folder / "draft"
    record = io.StringIO()
    rows = csv.writer(record)
    with zipfile.ZipFile(draft, "w") as wheel:
        for name, contents, mode in chain(_files(package, venv, stem), _info(package, stem, tags)):
            _write(wheel, name, contents, mode)
            digest = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).rstrip(b"=")
            rows.writerow([name, f"sha256={digest.decode()}", len(contents)])
        rows.writerow([f"{stem}.dist-info/RECORD", "", ""])
        _write(wheel, f"{stem}.dist-info/RECORD", record.getvalue().encode(), PLAIN)
    return draft.replace(folder / f"{stem}-{tag}.whl")


def _write(wheel: zipfile.ZipFile, name: str, contents: bytes, mode: int) -> None:
    member = zipfile.ZipInfo(name)
    member.external_attr = mode << 16
    wheel.writestr(member, contents, zipfile.ZIP_DEFLATED, compresslevel=1)


def _tags(package: Package) -> list[list[str]]:
    """Which Pythons it suits, so that pip refuses compiled code to any other."""
    tags = message_from_string(package.distribution.read_text("WHEEL") or "").get_all("Tag")
    if tags:
        return [tag.split("-") for tag in tags]
    is_compiled = any(path.suffix == ".so" for path in package.files())
    python = package.site.parent.name.replace("python", "cp").replace(".", "")
    return [[python if is_compiled else "py3", "none", "any"]]


def _files(package: Package, venv: Path, stem: str) -> Iterator[Member]:
    if package.is_linked:
        yield f"{stem}.pth", f"{package.info.parent}\n".encode(), PLAIN
    for path in package.files():
        if path.is_relative_to(package.info) or not path.is_relative_to(venv):
            continue
        contents = path.read_bytes()
        if path.is_relative_to(package.site):
            name = str(path.relative_to(package.site))
        elif path.parent == venv / "bin":
            name = f"{stem}.data/scripts/{path.name}"
            contents = re.sub(rb"\A#!\S*/python[\d.]*", b"#!python", contents)
        else:
            name = f"{stem}.data/data/{path.relative_to(venv)}"
        yield name, contents, path.stat().st_mode


def _info(package: Package, stem: str, tags: list[list[str]]) -> Iterator[Member]:
    info = f"{stem}.dist-info"
    for path in sorted(package.info.rglob("*")):
        if path.is_file() and path.name not in MADE_ANEW:
            yield f"{info}/{path.relative_to(package.info)}", path.read_bytes(), PLAIN
    lines = ["Wheel-Version: 1.0", "Root-Is-Purelib: true", *(f"Tag: {'-'.join(t)}" for t in tags)]
    yield f"{info}/WHEEL", "".join(f"{line}\n" for line in lines).encode(), PLAIN
    yield f"{info}/METADATA", _metadata(package).encode(), PLAIN


def _metadata(package: Package) -> str:
    read = package.distribution.read_text
    headers, _, description = (read("METADATA") or read("PKG-INFO") or "").partition("\n\n")
    lines = [line for line in headers.split("\n") if line and not line.startswith("Requires-Dist:")]
    for need in package.distribution.requires or []:
        # pip fetches `name @ URL` even when told to use no index. The copy serves instead.
        lines.append("Requires-Dist: " + re.sub(r"\s*@\s*\S+", "", need, count=1))
    return "\n".join([*lines, "", description])
