"""House rules, as part of any form."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, request
from wtforms import IntegerField, RadioField

from ...sparts.problems import Refused
from ...sparts.rulebook import CHOICE_LABELS, LABELS, summary, worked_example
from ...sparts.rules import CHOICES, MOST_POINTS, RULE_NAMES, Rules
from ...sparts.words import signed
from ..core.access import GROUP_PREFIX
from ..core.forms import PageForm, choices, whole_number

# Extra tricks are left out, because many tables do make them cost points.
USUALLY_ONE_SIGN = (
    "made",
    "missed",
    "heart",
    "ten_of_hearts",
    "queen_of_spades",
    "jack_of_diamonds",
)

blueprint = Blueprint("house_rules", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/house-rules/examples")
def examples() -> dict[str, str]:
    """The worked examples and the summary, for the values that are being typed into a form."""
    typed = {
        name: request.args.get(name, type=str if name in CHOICES else int)
        for name in RULE_NAMES
        if name in request.args
    }
    return _examples(Rules().changed(typed))


def _examples(rules: Rules) -> dict[str, str]:
    worked = {way: worked_example(rules, way) for way in CHOICES["bid_scoring"]}
    return worked | {"summary": f"{summary(rules)}."}


def _choice(name: str) -> RadioField:
    labels = {str(value): CHOICE_LABELS[str(value)] for value in CHOICES[name]}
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

    def validate(self, extra_validators: Any = None) -> bool:
        valid = super().validate(extra_validators)
        for name in USUALLY_ONE_SIGN:
            self._ask_about_sign(name)
        return valid

    @property
    def rules(self) -> Rules:
        """While the form is being mended, a rule whose field is wrong keeps its default."""
        rules = Rules()
        for name in self._fields.keys() & RULE_NAMES:
            with suppress(Refused):
                rules = rules.changed({name: self[name].data})
        return rules

    @property
    def examples(self) -> dict[str, str]:
        return _examples(self.rules)

    def _ask_about_sign(self, name: str) -> None:
        """People say that the queen "is 13", and type that."""
        field, usual = self[name], getattr(Rules(), name)
        if not field.errors and field.data * usual < 0 and field.data != field.object_data:
            effect, other = ("a bonus", "a penalty") if field.data > 0 else ("a penalty", "a bonus")
            self.sure(
                f"{LABELS[name]}: {signed(field.data)} is {effect}. For {other}, as is usual, type"
                f" {signed(-field.data)}.",
                f"Yes, it is {effect}",
            )
