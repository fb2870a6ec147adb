"""Draws solids as a shaded, outlined picture, with a depth buffer."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

from hardware.enclosure.laser.lettering import lettering
from hardware.enclosure.laser.solids import Triangles, normals

_OVERSAMPLE = 2
_MARGIN = 24
_LIGHT = np.array([-0.25, 0.62, 0.74])  # as the camera sees it
_FACE_BITS = 24
_DEPTH_STEPS = 1000  # to a millimetre
_NOTHING = -1
_LABEL_HEIGHT, _LABEL_GRID = 26, 4  # in oversampled pixels
_SMALL_BODY = 1500  # squares of that grid
_OUTLINE_SHADE = 0.45
_CREASE = math.cos(math.radians(30))

Integers = NDArray[np.int64]


class Body(NamedTuple):
    faces: Triangles
    colour: str
    is_outlined: bool = True
    label: str = ""  # written on the picture, where the body shows


def render(bodies: Sequence[Body], turn: float, tilt: float, width: int) -> Image.Image:
    """An orthographic picture, from `turn` degrees right of the front and `tilt` degrees up."""
    faces = np.concatenate([body.faces for body in bodies]) @ _camera(turn, tilt).T
    owners = np.repeat(np.arange(len(bodies)), [len(body.faces) for body in bodies])
    facing = normals(faces)
    is_seen = facing[:, 2] > 1e-6
    faces, owners, facing = faces[is_seen], owners[is_seen], facing[is_seen]

    low, high = faces.min(axis=(0, 1)), faces.max(axis=(0, 1))
    scale = (width * _OVERSAMPLE - 2 * _MARGIN) / (high[0] - low[0])
    height = math.ceil(((high[1] - low[1]) * scale + 2 * _MARGIN) / _OVERSAMPLE)
    on_screen = (faces - low) * (scale, scale, _DEPTH_STEPS) + (_MARGIN, _MARGIN, 0)
    nearest = _nearest_faces(on_screen, width * _OVERSAMPLE, height * _OVERSAMPLE)[::-1]

    colours = np.array([ImageColor.getrgb(body.colour) for body in bodies])[owners]
    shades = 0.72 + 0.3 * np.clip(facing @ _LIGHT, 0, 0.93)
    # The last row is the background, which _NOTHING indexes.
    palette = np.vstack([colours * shades[:, None], (255, 255, 255)]).astype(np.uint8)
    pixels = palette.take(nearest, axis=0)
    is_outlined = np.array([body.is_outlined for body in bodies])[owners]
    edges = _edges(nearest, owners, facing, (facing * faces[:, 0]).sum(axis=1), is_outlined)
    pixels[edges] = pixels[edges] * _OUTLINE_SHADE
    picture = Image.fromarray(pixels)
    seen = np.append(owners, _NOTHING)[nearest[::_LABEL_GRID, ::_LABEL_GRID]]
    for index, body in enumerate(bodies):
        if body.label and len(places := np.argwhere(seen == index)):
            middle = places[np.square(places - places.mean(axis=0)).sum(axis=1).argmin()]
            is_small = len(places) < _SMALL_BODY
            _tag(picture, body.label, *(_LABEL_GRID * middle[::-1]), is_beside=is_small)
    return picture.reduce(_OVERSAMPLE)


def _tag(picture: Image.Image, text: str, x: float, y: float, *, is_beside: bool) -> None:
    """A label on a point, or above it on a line where it would hide the thing itself."""
    draw = ImageDraw.Draw(picture)
    across, up = _LABEL_HEIGHT * (len(text) / 2 + 0.25), _LABEL_HEIGHT * 0.9
    point = x, y
    x = min(max(x, across), picture.width - across)
    y = min(max(y - 3 * up * is_beside, up), picture.height - up)
    draw.line([point, (x, y)], "black", 3)
    draw.rounded_rectangle((x - across, y - up, x + across, y + up), 8, "white", "black", 2)
    for stroke in lettering(text, _LABEL_HEIGHT):
        draw.line([(x + p[0], y - p[1]) for p in stroke.coords], "black", 4, "curve")


def _camera(turn: float, tilt: float) -> NDArray[np.float64]:
    """The view matrix. Its rows point right, up, and at the viewer."""
    turn, tilt = math.radians(turn), math.radians(tilt)
    right = np.array([math.cos(turn), math.sin(turn), 0])
    level = np.array([math.sin(turn), -math.cos(turn), 0])
    towards = level * math.cos(tilt) + (0, 0, math.sin(tilt))
    return np.array([right, np.cross(towards, right), towards])


def _nearest_faces(faces: Triangles, width: int, height: int) -> NDArray[np.int32]:
    """Each pixel's face. Depth and face share one number, so that `maximum` picks both."""
    face, y = _runs(faces[:, :, 1].min(axis=1), faces[:, :, 1].max(axis=1))
    left, right = _crossings(faces[face], y)
    facing = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0])
    slope = -facing[:, :2] / facing[:, 2:]
    row_depth = (faces[:, 0, 2] - (slope * faces[:, 0, :2]).sum(axis=1))[face] + slope[face, 1] * y
    buffer = np.full(width * height, _NOTHING, dtype=np.int64)
    for rows in np.array_split(np.arange(len(face)), 64):  # a share at a time, to spare memory
        run, x = _runs(left[rows], right[rows])
        row = rows[run]
        depth = np.maximum(row_depth[row] + slope[face[row], 0] * x, 0).astype(np.int64)
        np.maximum.at(buffer, y[row] * width + x, depth << _FACE_BITS | face[row])
    found = buffer.astype(np.int32) & (1 << _FACE_BITS) - 1
    found[buffer == _NOTHING] = _NOTHING
    return found.reshape(height, width)


def _runs(starts: NDArray[np.float64], ends: NDArray[np.float64]) -> tuple[Integers, Integers]:
    """Every whole number from each start up to its end, after the index of its run."""
    first = np.ceil(starts).astype(np.int64)
    counts = np.maximum(np.ceil(ends).astype(np.int64) - first, 0)
    run = np.repeat(np.arange(len(counts)), counts)
    return run, np.arange(len(run)) + (first - np.cumsum(counts) + counts)[run]


def _crossings(faces: Triangles, y: Integers) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Where each row enters and leaves its face."""
    start, end, row = faces, np.roll(faces, 1, axis=1), y[:, None]
    crosses = (start[..., 1] <= row) != (end[..., 1] <= row)
    rise = np.where(crosses, end[..., 1] - start[..., 1], 1)
    x = start[..., 0] + (row - start[..., 1]) / rise * (end[..., 0] - start[..., 0])
    return np.where(crosses, x, np.inf).min(axis=1), np.where(crosses, x, -np.inf).max(axis=1)


def _edges(
    nearest: NDArray[np.int32],
    owners: Integers,
    facing: NDArray[np.float64],
    planes: NDArray[np.float64],
    is_outlined: NDArray[np.bool_],
) -> NDArray[np.bool_]:
    """Pixels where a body ends, folds, or steps to a parallel face."""
    edges = np.zeros(nearest.shape, dtype=np.bool_)
    for axis in (0, 1):
        beside = np.roll(nearest, 1, axis)
        differs = nearest != beside
        one, other = nearest[differs], beside[differs]
        alike = (facing[one] * facing[other]).sum(axis=1)
        steps = (alike > 1 - 1e-7) & (abs(planes[one] - planes[other]) > 0.5)
        parts = (owners[one] != owners[other]) | (alike < _CREASE) | steps
        is_rim = (one == _NOTHING) | (other == _NOTHING)
        edges[differs] |= is_rim | (parts & is_outlined[one] & is_outlined[other])
    return edges
