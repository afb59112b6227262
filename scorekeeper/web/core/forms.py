"""What all forms share. The guard has checked the CSRF token before any of them is built."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from typing import Any
from uuid import uuid4

from flask import render_template, request
from werkzeug.datastructures import MultiDict
from wtforms import Form, HiddenField, IntegerField, SelectChoice
from wtforms.validators import Optional, StopValidation

from ...play.transaction import Stale
from ...sparts.problems import Refused
from ...sparts.words import total


def choices(labels: Mapping[Any, str]) -> list[Any]:
    return [SelectChoice(value, label) for value, label in labels.items()]


def whole_number(label: str, least: int, most: int, *, required: bool = True) -> IntegerField:
    """Not WTForms' NumberRange, which overflows on a number of several hundred digits."""

    def in_range(_form: object, field: Any) -> None:
        if not field.raw_data or field.data is None or not least <= field.data <= most:
            raise StopValidation(f"{label} must be a whole number from {total(least)} to {most}.")

    limits = {"min": least, "max": most, "required": required}
    return IntegerField(label, [in_range] if required else [Optional(), in_range], render_kw=limits)


def _posted() -> "MultiDict[str, str]":
    """Without names that no field has, such as `bids-²`, on which WTForms' FieldList fails."""
    items = request.form.items(multi=True)
    return MultiDict([(name, text) for name, text in items if name.isascii() and len(name) < 100])


class PageForm(Form):
    """Filled from the request when that is a POST, and otherwise from the keyword arguments."""

    def __init__(self, **defaults: Any) -> None:
        super().__init__(_posted() if request.method == "POST" else None, data=defaults)

    def accepted(self) -> bool:
        return request.method == "POST" and self.validate()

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


class OnceForm(PageForm):
    """Creates something under an id of its own, so that a double tap creates one."""

    id = HiddenField(default=lambda: str(uuid4()))


class PreviewedForm(PageForm):
    """Is saved only when sent a second time unchanged, after its result has been shown."""

    previewed = HiddenField()

    def was_previewed(self) -> bool:
        return self.previewed.data == self._fingerprint() and "again" not in request.form

    def mark_previewed(self) -> None:
        self.previewed.data = self._fingerprint()

    def _fingerprint(self) -> str:
        return sha256(repr(self.data | {"previewed": None}).encode()).hexdigest()
