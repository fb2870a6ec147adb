"""Synthesises the game's sound effects into assets/sounds."""

import math
import struct
import wave
from pathlib import Path

SOUNDS = Path(__file__).parent / "buzztower_hide_and_peek" / "assets" / "sounds"
RATE = 22050
LOUDNESS = 0.5


def slide(start_hz: float, end_hz: float, seconds: float, rest: float = 0) -> list[float]:
    """A note that glides and dies away, then `rest` seconds of silence."""
    count, phase, samples = int(seconds * RATE), 0.0, []
    for index in range(count):
        share = index / count
        phase += math.tau * start_hz * (end_hz / start_hz) ** share / RATE
        level = min(1, index / 80) * (1 - share)  # a sudden start would click
        samples.append(level * (0.8 * math.sin(phase) + 0.2 * math.sin(2 * phase)))
    return samples + [0.0] * int(rest * RATE)


EFFECTS = {
    "hop": slide(220, 660, 0.2),
    "crickets": (slide(3100, 3300, 0.03, 0.015) * 4 + [0.0] * (RATE // 5)) * 3,
    "knock": slide(260, 150, 0.08, 0.09) * 2,
    "giggle": [s for hz in (990, 930, 880, 780, 700) for s in slide(hz, hz * 1.25, 0.07, 0.04)],
    "peekaboo": slide(784, 784, 0.12) + slide(659, 659, 0.12) + slide(784, 1568, 0.4),
}

if __name__ == "__main__":
    for name, samples in EFFECTS.items():
        with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(
                b"".join(struct.pack("<h", int(s * LOUDNESS * 32767)) for s in samples)
            )
