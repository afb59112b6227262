from scorekeeper.history.period import ALL_TIME, Period
from scorekeeper.history.records import records
from scorekeeper.history.results import Kind
from scorekeeper.play.games import bin_game
from scorekeeper.sparts.rules import Rules

from ..past import MISCOUNTED, TIED, ledger_now, play
from ..rounds import FIRST, SECOND


def said(found):
    return {str(record.title): (record.figure, record.names, record.result.id) for record in found}


def test_a_record_names_its_game_and_stays_with_whoever_set_it_first(group, past):
    found = records(ledger_now(group), ALL_TIME)
    assert said(found.books[0].records) == {
        "Highest score": ("10", ["Ada", "Ben"], past[1].id),
        "Widest win": ("4 points", ["Dev"], past[2].id),
        "Best round": ("+10", ["Ada", "Ben"], past[1].id),
        "Highest bid made": ("4", ["Dev"], past[1].id),
        "Worst round": ("−30", ["Cleo"], past[3].id),
        "Lowest score": ("−30", ["Cleo"], past[3].id),
    }
    assert said(found.overall) == {"Longest wait for a win": ("4 games", ["Cleo"], past[3].id)}


def test_other_rules_and_other_lengths_have_records_of_their_own(group, past):
    play(group, [SECOND], rules=Rules(made=100))
    books = records(ledger_now(group), ALL_TIME).books
    assert [(book.kind, book.games, book.records[0].figure) for book in books] == [
        (Kind(Rules(), 4, 1), 3, "10"),
        (Kind(Rules(), 4, 2), 1, "11"),
        (Kind(Rules(made=100), 4, 1), 1, "100"),
    ]


def test_records_follow_the_dates_and_the_bin(group, past):
    def highest(period):
        return records(ledger_now(group), period).books[0].records[0].result.id

    assert (highest(ALL_TIME), highest(Period.of_year(2026))) == (past[1].id, past[3].id)
    bin_game(group, past[1].id)
    assert highest(ALL_TIME) == past[3].id


def test_streaks_and_comebacks_are_records_and_a_rating_only_after_ten_games(store, group):
    games = [play(group, [TIED, *[FIRST] * 7]) for _ in range(9)]
    assert "Highest rating" not in said(records(ledger_now(group), ALL_TIME).overall)
    tenth = play(group, [FIRST])
    found = records(ledger_now(group), ALL_TIME)
    overall = said(found.overall)
    assert overall["Longest winning streak"] == ("10 games", ["Dev"], tenth.id)
    assert overall["Most wins in a night"] == ("10 wins", ["Dev"], tenth.id)
    assert overall["Highest rating"][1:] == (["Dev"], tenth.id)
    assert said(found.books[0].records)["Biggest comeback"] == ("24 points", ["Dev"], games[0].id)


def test_a_round_that_does_not_add_up_sets_no_record_for_a_round(store, group):
    play(group, [MISCOUNTED], as_called=[1])
    book = records(ledger_now(group), ALL_TIME).books[0]
    assert list(said(book.records)) == ["Highest score", "Widest win", "Lowest score"]
