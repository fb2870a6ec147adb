"""A phrase of a game's own type may raise when its clips are looked for."""


class Unsayable(str):
    def __str__(self):
        raise ValueError("no words")


def test_it_stops_the_game_though_a_reminder_asks_about_it_first(table):
    table.reach_blue_card()
    host = table.daemon.host
    host.game_faults.is_strict = False
    host.loop.call_later(0, lambda: host.is_speaking)
    host.say(Unsayable("Hello"))
    table.wait(1)
    assert host.sitting is None
    assert "no words" in table.faults[0]
