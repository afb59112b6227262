"""What all forms share. The guard has checked the CSRF token before any of them is built."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from flask import render_template, request
from wtforms import Form, SelectChoice

from ...play.transaction import Stale
from ...sparts.problems import Refused


def choices(labels: Mapping[Any, str]) -> list[Any]:
    return [SelectChoice(value, label) for value, label in labels.items()]


class PageForm(Form):
    """Filled from the request when that is a POST, and otherwise from the keyword arguments."""

    def __init__(self, **defaults: Any) -> None:
        super().__init__(request.form if request.method == "POST" else None, data=defaults)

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
