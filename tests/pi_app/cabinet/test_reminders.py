from hardware.mock.clock import SimulatedLoop
from pi_app.cabinet.reminders import SILENCES_SECONDS, Reminders


def test_a_reminder_that_falls_due_in_mid_speech_waits_for_a_whole_new_silence():
    loop, given, silence = SimulatedLoop(), [], SILENCES_SECONDS[0]

    def seconds():
        return loop.now_us() / 1e6 - start

    start = loop.now_us() / 1e6
    reminders = Reminders(
        loop, lambda: abs(seconds() - silence) < 0.5, lambda: given.append(seconds())
    )
    reminders.restart()
    loop.advance(2 * silence + 1)
    assert given == [2 * silence]
