"""House rules, as part of any form. static/js/pages/house-rules.js adds named sets and examples."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from flask import request
from werkzeug.datastructures import MultiDict
from wtforms import IntegerField, RadioField

from ...locale import _
from ...sparts.problems import Refused
from ...sparts.rulebook import CHOICE_LABELS, LABELS
from ...sparts.rules import CHOICES, MOST_BAGS, MOST_POINTS, RULE_NAMES, Rules
from ...sparts.words import signed
from ..core.forms import PageForm, choices, whole_number

# Extra tricks are left out, because many tables do make them cost points.
USUAL_SIGNS = {
    **dict.fromkeys(("made", "made_zero", "jack_of_diamonds"), 1),
    **dict.fromkeys(("missed", "bag_penalty", "heart", "ten_of_hearts", "queen_of_spades"), -1),
}


class RulesForm(PageForm):
    """Has a field for each rule, of the same name."""

    def __init__(self, **defaults: Any) -> None:
        super().__init__(**defaults)
        for name in RULE_NAMES:
            # A browser's draft of a scoresheet can be older than a rule.
            if request.method == "POST" and name not in request.form:
                usual = self[name].object_data
                self[name].process(MultiDict({name: "" if usual is None else str(usual)}), usual)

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


def _field(name: str) -> RadioField | IntegerField:
    if name in CHOICES:
        labels = {value: CHOICE_LABELS[str(value)] for value in CHOICES[name]}
        usual = CHOICES[name][0]
        return RadioField(LABELS[name], choices=choices(labels), default=usual, coerce=type(usual))
    least, most = (0, MOST_BAGS) if name == "bag_limit" else (-MOST_POINTS, MOST_POINTS)
    return whole_number(LABELS[name], least, most, required=name != "made_zero")


for _name in RULE_NAMES:
    setattr(RulesForm, _name, _field(_name))
