"""What all forms share. The guard has checked the CSRF token before any of them is built."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from typing import Any

from flask import abort, render_template, request
from werkzeug.datastructures import MultiDict
from wtforms import DateField, Form, IntegerField, SelectChoice
from wtforms.validators import Optional, StopValidation

from ...locale import _, language, lazy
from ...play.edits import Clash, Edit, comparable
from ...play.limits import clean_date, clean_number, is_unlikely
from ...play.transaction import Stale
from ...sparts.problems import Refused
from ...sparts.words import isolated, long_date, short_date, visible


def choices(labels: Mapping[Any, str]) -> list[Any]:
    return [SelectChoice(value, label) for value, label in labels.items()]


@contextmanager
def _as_field_error() -> Iterator[None]:
    """Lets a validator use one of `play`'s own checks."""
    try:
        yield
    except Refused as refusal:
        raise StopValidation(str(refusal)) from None


def whole_number(label: str, least: int, most: int, *, required: bool = True) -> IntegerField:
    """Checks the range itself, because WTForms' NumberRange overflows on hundreds of digits."""

    def in_range(_form: object, field: Any) -> None:
        with _as_field_error():
            clean_number(field.data if field.raw_data else None, label, least, most)

    limits = {"min": least, "max": most, "required": required}
    return IntegerField(label, [in_range] if required else [Optional(), in_range], render_kw=limits)


def date_field(label: str = lazy("Date"), *, days_ahead: int = 1) -> DateField:
    """Asks before it takes a date in the future or long ago, which is usually a slip like 2062."""

    def check(form: Any, field: Any) -> None:
        field.errors.clear()
        with _as_field_error():
            day = clean_date(field.data if field.raw_data else None)
        if day != field.object_data and is_unlikely(day, days_ahead):
            said = long_date(day)
            question = (
                _("{date} is in the future. Is that the date you mean?", date=said)
                if day > date.today()
                else _("{date} was a long time ago. Is that the date you mean?", date=said)
            )
            form.sure(question, _("Yes, that is the date"))

    return DateField(label, [check], render_kw={"required": True})


def can_be_seen(_form: object, field: Any) -> None:
    """A validator for names. The API still takes invisible ones, as it always has."""
    if field.data and field.data != field.object_data and not visible(field.data).strip():
        raise StopValidation(_("{field} cannot be blank or invisible.", field=field.label.text))


def _posted() -> "MultiDict[str, str]":
    """The posted fields, less any with an odd name like `bids-²`, which crashes a FieldList."""
    items = request.form.items(multi=True)
    return MultiDict([(name, text) for name, text in items if name.isascii() and len(name) < 100])


@dataclass(frozen=True)
class Question:
    """Shown above a form with a box to tick. The box sends `id`, which is made from the words."""

    words: str
    yes: str

    @property
    def id(self) -> str:
        return sha256(self.words.encode()).hexdigest()[:16]

    @property
    def agreed(self) -> bool:
        return self.id in request.form.getlist("agreed")


class PageForm(Form):
    """Filled from the request when that is a POST, and otherwise from the keyword arguments."""

    def __init__(self, **defaults: Any) -> None:
        posted = _posted() if request.method == "POST" else None
        # WTForms has catalogues of its own, for what it says about a choice that is not offered.
        super().__init__(posted, data=defaults, meta={"locales": (language(), "en")})
        self.questions: list[Question] = []

    def accepted(self) -> bool:
        return request.method == "POST" and self.validate() and not self.is_asking

    def sure(self, question: str, yes: str = "") -> bool:
        """Whether the person has agreed to this question. If not, the form's page now asks it."""
        asked = Question(question, yes or _("Yes, go ahead"))
        if asked not in self.questions:
            self.questions.append(asked)
        return asked.agreed

    @property
    def is_asking(self) -> bool:
        return not all(question.agreed for question in self.questions)

    @property
    def problems(self) -> list[str]:
        """The form's own, and then the last of each field's, which is made to name the field."""
        found = list(self.form_errors)
        for field in (entry for each in self for entry in getattr(each, "entries", [each])):
            if field.errors:
                label, problem = str(field.label.text), str(field.errors[-1])
                named = _("{label}: {value}", label=label, value=problem)
                found.append(problem if label in problem else named)
        return found

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        """Turn a refusal from `play` into messages above the form, which keeps what was typed."""
        try:
            yield
        except Refused as refusal:
            self.form_errors += [problem.message for problem in refusal.problems]
        except Stale as stale:
            self.form_errors += [str(stale)]

    def page(self, template: str, **context: Any) -> tuple[str, int]:
        return render_template(template, form=self, **context), 422 if self.errors else 200


class EditForm(PageForm):
    """Remembers the values that it first showed, so that only what the person changed is saved.

    Its keyword arguments are the stored values, named as its fields are.
    """

    def __init__(self, **stored: Any) -> None:
        super().__init__(**stored)
        self._shown = {name: comparable(value) for name, value in stored.items()}
        try:
            self._shown |= json.loads(request.form.get("shown", "{}")).items()
        except (ValueError, AttributeError, RecursionError):
            abort(400)

    @property
    def shown_json(self) -> str:
        return json.dumps(self._shown)

    @property
    def edit(self) -> Edit:
        return Edit(self.data, dict(self._shown))

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        with super().showing_refusals():
            try:
                yield
            except Clash as clash:
                self.form_errors += [self._explain(*theirs) for theirs in clash.theirs.items()]
                # Their values have now been shown, so saving again replaces them.
                self._shown |= {name: comparable(value) for name, value in clash.theirs.items()}

    def _explain(self, name: str, theirs: object) -> str:
        field = self[name]
        labels = {choice.value: choice.label for choice in getattr(field, "choices", None) or ()}
        said = short_date(theirs) if isinstance(theirs, date) else str(comparable(theirs))
        return _(
            "{field}: someone else changed it to “{theirs}” while this page was open."
            " Yours is still below. Save again to replace theirs.",
            field=field.label.text,
            theirs=isolated(str(labels.get(theirs, said))) or "–",
        )
