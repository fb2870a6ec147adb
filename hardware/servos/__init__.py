"""The four servos that turn the scene boards."""

from hardware.servos.boards import Boards, Motion, Sides

__all__ = ["Boards", "Motion", "Sides"]
