"""Turns flat shapes into solids, and solids into triangles."""

import struct

import numpy as np
from manifold3d import CrossSection, Manifold
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from hardware.enclosure.laser.joinery import Panel
from hardware.enclosure.laser.shapes import rings

Triangles = NDArray[np.float64]  # triangle, corner, axis; anticlockwise from outside

_STL_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])


def prism(shape: BaseGeometry, bottom: float, top: float) -> Manifold:
    section = CrossSection([np.array(ring) for ring in rings(shape)])
    return section.extrude(top - bottom).translate((0, 0, bottom))


def loft(*levels: tuple[BaseGeometry, float]) -> Manifold:
    """The convex solid round these shapes, each at its height."""
    points = [(x, y, z) for shape, z in levels for ring in rings(shape) for x, y in ring]
    return Manifold.hull_points(points)


def frame(panel: Panel) -> NDArray[np.float64]:
    """The 3 x 4 matrix that takes a panel to its place."""
    outwards = np.cross(panel.across, panel.up)
    return np.column_stack([panel.across, panel.up, outwards, panel.origin]).astype(np.float64)


def slab(panel: Panel, sheet: float) -> Manifold:
    return prism(panel.shape, -sheet, 0).transform(frame(panel))


def triangles(solid: Manifold) -> Triangles:
    mesh = solid.to_mesh()
    return np.asarray(mesh.vert_properties[:, :3][mesh.tri_verts], dtype=np.float64)


def normals(faces: Triangles) -> NDArray[np.float64]:
    crossed = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0])
    lengths = np.linalg.norm(crossed, axis=1, keepdims=True)
    return np.asarray(crossed / np.maximum(lengths, 1e-12), dtype=np.float64)


def as_stl(solid: Manifold) -> bytes:
    faces = triangles(solid)
    facets = np.zeros(len(faces), _STL_FACET)
    facets["normal"], facets["corners"] = normals(faces), faces
    return struct.pack("<80sI", b"Buzztower, in millimetres", len(faces)) + facets.tobytes()
