"""Tests the speaker, by asking whether the maker heard it."""

from hardware.sound.speaker import DEFAULT_VOLUME
from pi_app.views.sounds import Effect
from pi_app.views.view import Picture
from pi_app.workshop.bench import Bench
from pi_app.workshop.findings import failure, failure_of, ok, skipped
from pi_app.workshop.prompts import (
    YES,
    YES_OR_NO,
    Answer,
    Cue,
    Question,
    Reply,
    Routine,
    Unanswered,
    ask,
)
from wiring import header

_CHIME_SECONDS = 2
_QUESTION = Question(
    "Do you hear a chime?",
    "The speaker should be chiming. Do you hear it?",
    Cue.SOUND,
    YES_OR_NO,
    figure=Picture("icon-volume"),
)
_REMEDIES = {
    "usb": "Check the USB speaker's plug, and its level in alsamixer.",
    "hdmi": "Check that the screen has speakers, and that they are turned up.",
    "jack": "Check the plug and the speaker's own power, and the level in alsamixer.",
    "i2s": f"Check the amplifier's BCLK on {header.pin_name(header.I2S_CLOCK)}, LRC on "
    f"{header.pin_name(header.I2S_FRAME)}, DIN on {header.pin_name(header.I2S_OUT)}, and its 5 V.",
}


def check_speaker(bench: Bench) -> Routine[None]:
    output = bench.config.sound.output
    heard = Unanswered.SILENCE if bench.fault("sound") else (yield from _chime(bench))
    if fault := bench.fault("sound"):
        yield failure_of(fault)
    elif isinstance(heard, Unanswered):
        yield skipped("Speaker", heard.value)
    elif heard == YES:
        yield ok("Speaker OK", f'The speaker works, with sound.output = "{output}".')
    else:
        detail = f"The sound card plays, but nothing is heard. {_REMEDIES[output]}"
        yield failure("The speaker is silent", detail, f'output = "{output}"')


def _chime(bench: Bench) -> Routine[Answer]:
    speaker, chimes = bench.cabinet.speaker, 0

    def keep_chiming(seconds: float, reply: Reply | None) -> bool:
        nonlocal chimes
        if seconds >= chimes * _CHIME_SECONDS:
            chimes += 1
            bench.host.sound(Effect.CHIME)
        return bench.fault("sound") is None

    volume = speaker.volume
    speaker.volume = volume or DEFAULT_VOLUME
    try:
        return (yield from ask(bench.loop, _QUESTION, meanwhile=keep_chiming))
    finally:
        speaker.volume = volume
