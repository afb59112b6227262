"""Changes to a stored game, each in a write of its own, to set the scene for a test."""

from dataclasses import replace
from uuid import uuid4

from scorekeeper.play import adjustments, length, lineup, results, reverts, rounds, setup
from scorekeeper.play.game_checks import checked_adjustment
from scorekeeper.play.games import edit_game
from scorekeeper.play.roster import Roster
from scorekeeper.play.transaction import writing
from scorekeeper.store.games import load_game
from scorekeeper.store.models import db


def _stored(change):
    def move(group, game_id, *arguments, **options):
        return edit_game(group, game_id, lambda game: change(game, *arguments, **options))

    return move


put_round = _stored(rounds.put_round)
take_back = _stored(rounds.take_back)
set_away = _stored(lineup.set_away)
undo_arrival = _stored(lineup.remove_seat)
end_early = _stored(length.end_early)
plan_rounds = _stored(length.plan_rounds)
move_game = _stored(setup.change_date)
change_rules = _stored(setup.change_rules)
change_dealer = _stored(setup.change_dealer)


@_stored
def adjust(game, *, id=None, **details):
    details |= {"id": id or str(uuid4()), "after_round": game.rounds_scored}
    return adjustments.apply_adjustment(game, checked_adjustment(len(game.seats), **details))


@_stored
def choose_sit_out(game, sit_out):
    changed = setup.change_rules(game, game.rules.changed({"sit_out": sit_out}))
    return replace(changed, sit_out_chosen=True)


def arrive(group, game_id, name, seat=None):
    return _stored(lineup.arrive)(group, game_id, Roster(group).find_or_add(name), seat)


def change_seating(group, game_id, **seating):
    return _stored(setup.change_seating)(group, game_id, Roster(group), **seating)


def revert(group, game_id, number):
    return _stored(reverts.revert)(group, game_id, Roster(group), number)


def correct_totals(group, result, totals):
    lines = list(zip(result.names, totals, strict=True))
    results.correct_result(group, load_game(group, result.id), lines, result.played_on)


def add_player(group, name):
    """Someone who has no game yet. Gives their id."""
    player = Roster(group).find_or_add(name)
    with writing(group):
        player.group_pk = group.pk
        db.session.add(player)
    return player.id
