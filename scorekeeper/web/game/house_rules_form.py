"""House rules, as part of any form."""

from wtforms import IntegerField, RadioField

from ...sparts.rulebook import CHOICE_LABELS, LABELS
from ...sparts.rules import CHOICES, MOST_POINTS, RULE_NAMES, Rules
from ..core.forms import PageForm, choices, whole_number


def _choice(name: str) -> RadioField:
    labels = {value: CHOICE_LABELS[value] for value in CHOICES[name]}
    return RadioField(LABELS[name], choices=choices(labels), default=CHOICES[name][0])


def _points(name: str) -> IntegerField:
    return whole_number(LABELS[name], -MOST_POINTS, MOST_POINTS)


class RulesForm(PageForm):
    bid_scoring = _choice("bid_scoring")
    missed_zero = _choice("missed_zero")
    kitty = _choice("kitty")
    sit_out = _choice("sit_out")
    made = _points("made")
    overtrick = _points("overtrick")
    missed = _points("missed")
    heart = _points("heart")
    ten_of_hearts = _points("ten_of_hearts")
    queen_of_spades = _points("queen_of_spades")
    jack_of_diamonds = _points("jack_of_diamonds")

    @property
    def rules(self) -> Rules:
        return Rules().changed({name: self[name].data for name in RULE_NAMES})
