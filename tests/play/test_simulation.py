from datetime import date

from scorekeeper.play import simulation
from scorekeeper.play.groups import create_group
from scorekeeper.play.simulation import simulate
from scorekeeper.store.games import load_games
from scorekeeper.store.seasons import seasons_of


def test_simulated_games_are_finished_legal_and_as_many_as_asked(store, group, monkeypatch):
    monkeypatch.setattr(simulation, "NIGHTS_PLAYED_OUT", 5)
    simulate(group, 40, until=date(2026, 3, 12))
    games = load_games(group)
    assert len(games) == 40
    assert all(game.in_statistics for game in games)
    assert not any(game.problems(round.calls) for game in games for round in game.rounds)
    assert games[-1].played_on == date(2026, 3, 12)
    assert {game.played_on.weekday() for game in games} == {3}


def test_the_simulation_has_late_comers_nights_of_seven_old_results_and_seasons(store, group):
    simulate(group, 60, until=date(2026, 3, 12))
    games = load_games(group)
    assert games[0].final_totals
    assert not games[-1].final_totals
    assert any(len(game.seats) == 5 and game.sitters_of(1) for game in games if game.rounds)
    assert any(game.away for game in games)
    of_seven = [game for game in games if len(game.seats) == 7 and game.rounds]
    assert any(all(r.calls.sitting_out == (r.dealer,) for r in game.rounds) for game in of_seven)
    assert [season.name for season in seasons_of(group)] == [
        "Autumn league 2025",
        "Spring league 2026",
    ]


def test_the_seed_decides_the_games(store):
    def totals(seed):
        group = create_group("Simulated")
        simulate(group, 4, seed=seed)
        return [game.totals for game in load_games(group)]

    assert totals(1) == totals(1) != totals(2)


def test_the_simulated_group_tries_targets_bags_the_moon_and_three(store, group, monkeypatch):
    monkeypatch.setattr(simulation, "NIGHTS_BETWEEN_EXPERIMENTS", 2)
    simulate(group, 26)
    games = load_games(group)
    assert all(game.in_statistics for game in games)
    assert not any(game.problems(round.calls) for game in games for round in game.rounds)
    assert {game.target for game in games if game.sheet.reaches(game.target)} == {-75, 200}
    assert any(any(game.sheet.bags) for game in games)
    assert any(len(game.seats) == 3 for game in games)
