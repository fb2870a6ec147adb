"""Finds a clip of speech in a recording."""

from typing import NamedTuple

import numpy as np
import pygame

from tests.system.living_room import RATE_HZ

_PIECE = RATE_HZ // 5  # short, so that a gap elsewhere in the clip does no harm


class Match(NamedTuple):
    likeness: float  # 1 is the same wave
    gain: float  # how loud it was played, where 1 is as loud as its file


def best_match(recording, clip):
    """How well the best stretch of the recording fits the loudest piece of the clip."""
    samples = _decode(clip)
    start = _energies(samples).argmax()
    piece = samples[start : start + _PIECE]
    size = 1 << len(recording).bit_length()
    spectrum = np.fft.rfft(recording, size) * np.fft.rfft(piece, size).conj()
    energies = np.maximum(_energies(recording), 1e-6)
    products = np.fft.irfft(spectrum)[: len(energies)]
    likenesses = products / np.sqrt(energies * (piece @ piece))
    best = likenesses.argmax()
    return Match(likenesses[best], products[best] / (piece @ piece))


def _energies(samples):
    """Of the piece that starts at each sample."""
    sums = np.concatenate([[0], np.cumsum(samples**2)])
    return sums[_PIECE:] - sums[:-_PIECE]


def _decode(clip):
    pygame.mixer.init(frequency=RATE_HZ, size=-16, channels=2, allowedchanges=0)
    try:
        return np.frombuffer(pygame.mixer.Sound(clip).get_raw(), np.int16)[::2] / 2**15
    finally:
        pygame.mixer.quit()
