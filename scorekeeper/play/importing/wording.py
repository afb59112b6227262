"""What an import says about a game that the group has already."""

from collections.abc import Mapping

from ...sparts.words import listed
from ...store.game import Game
from ...store.names import name_key
from .completing import Gains
from .duplicates import Match
from .likeness import Played, differing_rounds, rules_once_completed, seats_in_file


def named(game: Game, the: str = "The") -> str:
    return f"{the} game of {game.played_on} between {listed(game.names)}"


def warning_about(
    match: Match, gained: Gains, known: Mapping[str, str], *, has_id: bool, put_off: bool
) -> str | None:
    """None if the file has just what is here. `put_off` means that completing it must wait."""
    game, twin = match.arriving.game, match.here.game
    # A game without an id was scored with whatever rules were chosen, so those are not compared.
    differing = _differences(
        match.arriving, match.here, known, with_rules=has_id, gained=bool(gained)
    )
    other_names = set(map(name_key, game.names)) - set(map(name_key, twin.names))
    disguised = not match.certain or (other_names and not has_id and not gained.arrivals)
    if disguised:
        fact = f"{named(game)} is here already as {named(twin, 'the')}"
    else:
        fact = f"{named(twin)} is here already"
    if gained and put_off:
        return f"{fact}, and the file has {gained}. Import it again to complete this one."
    if gained:
        kept = f" The file also differs in {differing}, which stays as it is." if differing else ""
        return f"{fact}, and is completed with {gained}.{kept}"
    if differing:
        return f"{fact}, but the file differs in {differing}. It is left as it is."
    if twin.binned_at and not game.binned_at:
        return f"{named(twin)} is in the bin. It is left as it is."
    if twin.rounds_scored > game.rounds_scored and not game.final_totals:
        return f"{fact}, with more rounds than the file has. It is left as it is."
    return f"{fact}. It is not added again." if disguised else None


def _differences(
    arriving: Played, here: Played, known: Mapping[str, str], *, with_rules: bool, gained: bool
) -> str:
    """What the two disagree on, in words, or nothing. What the game has `gained` is left out."""
    theirs, ours, order = arriving.game, here.game, seats_in_file(arriving, here)
    others = [seat for seat, player in enumerate(arriving.players) if player not in here.players]
    replaced = any(theirs.seats[seat].player_id in known for seat in others if seat in order)
    found = []
    if replaced or (not gained and len(theirs.seats) > len(ours.seats)):
        found.append("the players")
    if theirs.final_totals or ours.final_totals:
        totals = [sorted(played.totals().values()) for played in (arriving, here)]
        return listed(found + ["the totals"] * (not gained and totals[0] != totals[1]))
    numbers = differing_rounds(arriving, here, order)
    if not gained and theirs.rounds_scored > ours.rounds_scored:
        numbers += range(ours.rounds_scored + 1, theirs.rounds_scored + 1)
    if numbers:
        found.append(f"round{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}")
    given = sorted((order.index(a.seat), a.points) for a in theirs.adjustments if a.seat in order)
    if not gained and given != sorted((a.seat, a.points) for a in ours.adjustments):
        found.append("the adjustments")
    if with_rules and theirs.rules != (
        rules_once_completed(ours, theirs) if gained else ours.rules
    ):
        found.append("the house rules")
    return listed(found)
