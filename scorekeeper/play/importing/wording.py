"""What an import says about a game that the group has already."""

from collections.abc import Container, Iterator

from ...locale import _, ngettext
from ...sparts.words import listed, short_date
from ...store.names import name_key
from .completing import Gains
from .duplicates import Match
from .likeness import differing_rounds, rules_once_completed, seats_in_file


def warning_about(
    match: Match, gained: Gains, known: Container[str], *, has_id: bool, put_off: bool
) -> str | None:
    """None if the file has just what is here. `put_off` means that completing it must wait."""
    game, twin = match.arriving.game, match.here.game
    said = []
    if gained and put_off:
        said.append(_("Import the file again to complete it."))
    elif more := sum(round.calls.scored for round in gained.rounds):
        said.append(ngettext("It gains {count} round.", "It gains {count} rounds.", more))
    elif gained:
        said.append(_("It is completed from the file."))
    elif twin.binned_at and not game.binned_at:
        said.append(_("It stays in the bin."))
    elif twin.rounds_scored > game.rounds_scored and not game.final_totals:
        said.append(_("It has more rounds than the file."))
    # A game without an id was scored with whatever rules were chosen, so those are not compared.
    if parts := listed(_differences(match, known, with_rules=has_id, gained=bool(gained))):
        # Translators: parts is a list, such as "Round 2 and Adjustments".
        said.append(_("These differ in the file, and stay as they are here: {parts}.", parts=parts))
    other_names = set(map(name_key, game.names)) - set(map(name_key, twin.names))
    if not match.certain or (other_names and not has_id and not gained.arrivals):
        here = {"date": short_date(twin.played_on), "names": listed(twin.names)}
        said.insert(0, _("Here it is the game of {date} between {names}.", **here))
    if not said:
        return None
    in_file = {"date": short_date(game.played_on), "names": listed(game.names)}
    return " ".join([_("The game of {date} between {names} is here already.", **in_file), *said])


def _differences(
    match: Match, known: Container[str], *, with_rules: bool, gained: bool
) -> Iterator[str]:
    """What the two disagree on. What the game has `gained` is left out."""
    arriving, here = match.arriving, match.here
    theirs, ours, order = arriving.game, here.game, seats_in_file(arriving, here)
    others = [seat for seat, player in enumerate(arriving.players) if player not in here.players]
    replaced = any(theirs.seats[seat].player_id in known for seat in others if seat in order)
    if replaced or (not gained and len(theirs.seats) > len(ours.seats)):
        yield _("Players")
    if theirs.final_totals or ours.final_totals:
        if not gained and sorted(arriving.totals().values()) != sorted(here.totals().values()):
            yield _("Totals")
        return
    not_taken = () if gained else range(ours.rounds_scored + 1, theirs.rounds_scored + 1)
    for number in (*differing_rounds(arriving, here, order), *not_taken):
        yield _("Round {number}", number=number)
    given = sorted((order.index(a.seat), a.points) for a in theirs.adjustments if a.seat in order)
    if not gained and given != sorted((a.seat, a.points) for a in ours.adjustments):
        yield _("Adjustments")
    rules = rules_once_completed(ours, theirs) if gained else ours.rules
    if with_rules and theirs.rules != rules:
        yield _("House rules")
