"""A group with one of everything that the app can store, and ways to move it about."""

from datetime import date
from uuid import uuid4

from scorekeeper.play import games, players
from scorekeeper.play.groups import create_group, remember_rules
from scorekeeper.play.new_games import NewGame, start_game
from scorekeeper.play.nights import describe_nights
from scorekeeper.play.seasons import add_season
from scorekeeper.sparts.round import Round
from scorekeeper.sparts.rules import Rules
from scorekeeper.store.log import stored_lines

from .. import moves
from ..moves import adjust, revert
from ..rounds import FIRST, FOUR, NAMES, SECOND

AWKWARD = ["=1+1", "'=x", "-5", "007", "TRUE", "_x000D_"]
MORE_AWKWARD = ['Zoë "Z", Jr; 3rd', "李娜", "x005F_", "'Tis", "<b>&amp;", "Total"]
NIGHT, LATER = date(2026, 3, 14), date(2026, 4, 2)
CLUB_NIGHT, LONG_AGO, BINNED_NIGHT = date(2026, 5, 7), date(2019, 3, 14), date(2026, 6, 1)
# The J♦ and a heart are in the kitty. Bids score 10, 11, −10, 10, 10; cards −14, −17, −3, 0, 0.
FIVE = {
    "bids": [3, 3, 4, 0, 1],
    "tricks": [3, 4, 2, 0, 1],
    "hearts": [5, 4, 3, 0, 0],
    "queen_of_spades": 1,
    "ten_of_hearts": 0,
}
SIX = FIVE | {
    "bids": [2, 2, 2, 0, 1, 1],
    "tricks": [2, 3, 2, 0, 1, 0],
    "hearts": [5, 4, 3, 0, 0, 0],
}


def play(group, names=FOUR, played=(FIRST, SECOND), on=NIGHT, **fields):
    fields = {"rules": Rules(), "planned_rounds": len(played) or None, **fields}
    calls = [Round.from_dict(calls) for calls in played]
    return start_game(group, NewGame(players=names, played_on=on, rounds=calls, **fields))


def everything(name="Everything"):
    group = create_group(name)
    remember_rules(group, Rules(bid_scoring="exact"))
    describe_nights(group, {NIGHT: ("Pi day", "Ada’s kitchen", "Two lines,\n\n\t=and a pie.")})
    play(group)
    play(group)  # The same game again.
    play(group, AWKWARD, [SIX], first_dealer=4, rules=Rules(bid_scoring="per_trick", heart=-2))
    play(group, MORE_AWKWARD, [SIX], on=date(1900, 1, 1))
    play(group, played=[FIRST | {"tricks": [3, 5, 3, 1]}], as_called=[1])
    games.bin_game(group, play(group, played=[SECOND]).id)
    moves.end_early(group, play(group, planned_rounds=8).id, counted=True)
    moves.end_early(group, play(group, played=[]).id, counted=False)

    play(group, played=[], on=LATER, first_dealer=2)
    for bids in ([None, 3, 0, None], [None] * 4):
        game = play(group, on=LATER, planned_rounds=4)
        moves.put_round(group, game.id, 3, {"bids": bids}, version=0)
    moves.change_rules(group, play(group, NAMES[:5], [FIVE], on=LATER).id, Rules(kitty="taken"))
    _argue(group, play(group, on=LATER, played=[FIRST, SECOND, FIRST]))

    game = play(group, ["Adda", "Ben", "Gus", "Hal"], on=LATER)
    ada = play(group, played=[SECOND], on=LATER).seats[0]
    players.merge_players(group, game.seats[0].player_id, into=ada.player_id)
    players.edit_player(group, game.seats[2].player_id, name="Gus", status="guest")
    players.edit_player(group, game.seats[3].player_id, name="Hal", status="retired")

    _come_and_go(group)
    result = play(group, played=[], on=LONG_AGO, final_totals=[31, -12, 8, 30])
    moves.correct_totals(group, result, [31, -12, 8, 31])
    players.edit_player(group, game.seats[2].player_id, name="Gustav", colour="plum", initial="Gu")
    add_season(group, name="Spring", starts_on=NIGHT, ends_on=CLUB_NIGHT, best_nights=2)
    describe_nights(group, {BINNED_NIGHT: ("Rained off", "", "")})
    games.bin_game(group, play(group, on=BINNED_NIGHT).id)
    return group


def _come_and_go(group):
    """Esme arrives after round 1, Ben leaves after round 2, and then seven play."""
    game = play(group, played=[FIRST], on=CLUB_NIGHT, planned_rounds=3, table_number=2)
    mistaken = moves.arrive(group, game.id, "Finn", 0)
    revert(group, game.id, stored_lines(mistaken))
    moves.arrive(group, game.id, "Esme", 2)
    moves.choose_sit_out(group, game.id, "average")
    moves.put_round(group, game.id, 2, FIVE, version=0)
    moves.set_away(group, game.id, 1, away=True)
    moves.put_round(group, game.id, 3, seated(SECOND, 0, None, 1, 2, 3), version=0)
    moves.plan_rounds(group, game.id, 4)
    seven = [seated(SIX, None, 0, 1, 2, 3, 4, 5), seated(SIX, 0, None, 1, 2, 3, 4, 5)]
    play(group, [*NAMES, "Gus"], seven, on=CLUB_NIGHT, follows=game.id)


def seated(calls, *order):
    """A round's piles in other seats, with None for someone who sits out."""
    return Round.from_dict(calls).reseated(order).to_dict()


def _argue(group, game):
    """Leaves every kind of entry in the game's log, and the seats out of their first order."""
    moves.put_round(group, game.id, 1, FIRST | {"bids": [3, 5, 6, 0]}, version=1)
    for seat, points, reason in ((0, 5, "Lifted"), (1, -10, "=Renege"), (1, 2, "007")):
        adjust(group, game.id, id=str(uuid4()), seat=seat, points=points, reason=reason)
    revert(group, game.id, 2)
    moves.take_back(group, game.id, 3, version=1)
    moves.change_rules(group, game.id, Rules(made=20))
    seating = {"order": [2, 0, 1, 3], "dealer": 3, "redo_dealers": True, "setup_version": 1}
    moves.change_seating(group, game.id, names=["Ada", "Ben", "Cleo", "Esme"], **seating)
