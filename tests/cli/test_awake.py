from datetime import timedelta
from threading import Event

from wakepy import modecount

from scorekeeper.cli import awake
from scorekeeper.store.versions import clock_reading


def test_a_game_is_on_until_long_after_its_last_save(app, api, monkeypatch):
    assert not awake.saved_lately(app)
    api.start()
    assert awake.saved_lately(app)
    later = clock_reading() + awake.AWAKE_AFTER_A_SAVE // timedelta(microseconds=1)
    monkeypatch.setattr(awake, "clock_reading", lambda: later)
    assert not awake.saved_lately(app)


def test_the_computer_is_held_awake_only_while_a_game_is_on(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    monkeypatch.setattr(awake, "SECONDS_BETWEEN_CHECKS", 0)
    evening, held, stopped = [False, True, True, False, False, True], [], Event()

    def game_is_on():
        held.append(modecount())
        if len(evening) == 1:
            stopped.set()
        return evening.pop(0)

    awake.stay_awake_during_games(game_is_on, stopped)
    assert held == [0, 0, 1, 1, 0, 0]
    assert modecount() == 0
