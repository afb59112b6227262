"""The kinds of value that a route's address can hold. Anything else there is a 404."""

from datetime import date

from flask import Flask
from werkzeug.routing import BaseConverter, IntegerConverter, ValidationError


class IdConverter(BaseConverter):
    regex = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"


class DateConverter(BaseConverter):
    regex = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        try:
            return date.fromisoformat(value)
        except ValueError:
            raise ValidationError from None


class SmallIntegerConverter(IntegerConverter):
    regex = r"[0-9]{1,9}"  # Anything longer overflows a database integer.


def install(app: Flask) -> None:
    app.url_map.converters.update(date=DateConverter, id=IdConverter, int=SmallIntegerConverter)
