"""House rules, as part of any form."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from flask import Blueprint, request
from werkzeug.datastructures import MultiDict
from wtforms import IntegerField, RadioField

from ...locale import _
from ...sparts.examples import worked_examples
from ...sparts.problems import Refused
from ...sparts.rulebook import CHOICE_LABELS, LABELS, summary
from ...sparts.rules import CHOICES, MOST_BAGS, MOST_POINTS, NAMED_SETS, RULE_NAMES, Rules
from ...sparts.words import signed
from ..core.access import GROUP_PREFIX
from ..core.forms import PageForm, choices, whole_number

# Extra tricks are left out, because many tables do make them cost points.
USUAL_SIGNS = {
    **dict.fromkeys(("made", "made_zero", "jack_of_diamonds"), 1),
    **dict.fromkeys(("missed", "bag_penalty", "heart", "ten_of_hearts", "queen_of_spades"), -1),
}

blueprint = Blueprint("house_rules", __name__, url_prefix=GROUP_PREFIX)


def _choice(name: str) -> RadioField:
    labels = {value: CHOICE_LABELS[str(value)] for value in CHOICES[name]}
    usual = CHOICES[name][0]
    return RadioField(LABELS[name], choices=choices(labels), default=usual, coerce=type(usual))


def _points(name: str, *, required: bool = True) -> IntegerField:
    return whole_number(LABELS[name], -MOST_POINTS, MOST_POINTS, required=required)


class RulesForm(PageForm):
    bid_scoring = _choice("bid_scoring")
    missed_zero = _choice("missed_zero")
    kitty = _choice("kitty")
    sit_out = _choice("sit_out")
    moon = _choice("moon")
    last_bid = _choice("last_bid")
    fewest_players = _choice("fewest_players")
    made = _points("made")
    overtrick = _points("overtrick")
    missed = _points("missed")
    heart = _points("heart")
    ten_of_hearts = _points("ten_of_hearts")
    queen_of_spades = _points("queen_of_spades")
    jack_of_diamonds = _points("jack_of_diamonds")
    made_zero = _points("made_zero", required=False)
    bag_limit = whole_number(LABELS["bag_limit"], 0, MOST_BAGS)
    bag_penalty = _points("bag_penalty")

    def __init__(self, **defaults: Any) -> None:
        super().__init__(**defaults)
        # With no script, a named set's button sends the form, which comes back filled in.
        self.named_set = NAMED_SETS.get(request.form.get("named_set", ""))
        for name in RULE_NAMES:
            if self.named_set:
                self._fill(name, getattr(self.named_set, name))
            elif request.method == "POST" and name not in request.form:
                self._fill(name, self[name].object_data)  # A draft can be older than a rule.

    def accepted(self) -> bool:
        return not self.named_set and super().accepted()

    def validate(self, extra_validators: Any = None) -> bool:
        valid = super().validate(extra_validators)
        for name, usual in USUAL_SIGNS.items():
            self._ask_about_sign(name, usual)
        return valid

    @cached_property
    def rules(self) -> Rules:
        """While the form is being mended, a rule whose field is wrong keeps its default."""
        rules = Rules()
        for name in RULE_NAMES:
            with suppress(Refused):
                rules = rules.changed({name: self[name].data})
        return rules

    @property
    def examples(self) -> dict[str, str]:
        return _examples(self.rules)

    def _fill(self, name: str, value: object) -> None:
        typed = MultiDict({name: "" if value is None else str(value)})
        self[name].process(typed, self[name].object_data)

    def _ask_about_sign(self, name: str, usual: int) -> None:
        """People say that the queen "is 13", and type that."""
        field = self[name]
        if field.errors or (field.data or 0) * usual >= 0 or field.data == field.object_data:
            return
        facts = {"rule": LABELS[name], "typed": signed(field.data), "meant": signed(-field.data)}
        if field.data > 0:
            words = _(
                "{rule}: {typed} is a bonus. For a penalty, as is usual, type {meant}.", **facts
            )
            self.sure(words, _("Yes, it is a bonus"))
        else:
            words = _(
                "{rule}: {typed} is a penalty. For a bonus, as is usual, type {meant}.", **facts
            )
            self.sure(words, _("Yes, it is a penalty"))


@blueprint.get("/house-rules/examples")
def examples() -> dict[str, str]:
    """The worked examples and the summary, for the values that are being typed into a form."""
    form = RulesForm()
    form.process(request.args, **Rules().to_dict())
    return _examples(Rules().changed({name: form[name].data for name in RULE_NAMES}))


def _examples(rules: Rules) -> dict[str, str]:
    return worked_examples(rules) | {"summary": summary(rules)}
