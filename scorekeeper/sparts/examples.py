"""The round that the lesson scores."""

from .round import Round

EXAMPLE_NAMES = ("Ada", "Ben", "Cleo", "Dev")
EXAMPLE_ROUND = Round(
    (3, 4, 5, 0), (5, 4, 4, 0), (4, 6, 3, 0), queen_of_spades=2, ten_of_hearts=0, jack_of_diamonds=1
)
"""One bid is exceeded, one made, one missed, and one is of 0."""
