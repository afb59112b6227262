"""One page of a long list, as `?page=` asks for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

from flask import abort, request

from ...locale import _

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int
    count: int


def asked_page(items: Sequence[T], size: int) -> Page[T]:
    number = request.args.get("page", type=int) if "page" in request.args else 1
    if number is None or number < 1:
        abort(400, _("The page must be a whole number, from 1."))
    count = max(ceil(len(items) / size), 1)
    number = min(number, count)  # An old link still works after the list has shrunk.
    return Page(items[(number - 1) * size : number * size], number, count)
