"""League points, which let games at tables of different sizes be added up."""

from collections.abc import Sequence

MOST_LEAGUE_POINTS = 60


def league_points(places: Sequence[int]) -> tuple[int, ...]:
    """Each player's share of 60, by the opponents beaten. A tie counts as half a win.

    Give only the places of the players for whom the game counts, so leave out part-timers.

    >>> league_points([1, 2, 2, 4])
    (60, 30, 30, 0)
    """
    opponents = len(places) - 1
    if not opponents:
        return (MOST_LEAGUE_POINTS // 2,)  # With nobody to compare with, the average of any table.

    def halves_won(place: int) -> int:
        return 2 * sum(other > place for other in places) + places.count(place) - 1

    return tuple(MOST_LEAGUE_POINTS * halves_won(place) // (2 * opponents) for place in places)
