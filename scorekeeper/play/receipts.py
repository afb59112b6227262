"""Receipts, which stop a request that is sent twice from being carried out twice.

A receipt is inserted in the same transaction as the write, so neither exists without the other.
The answer is added a moment later, once there is one. web/core/repeats.py is the other half.
"""

import secrets
import time
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Row, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from ..store.engine import turn_to_write
from ..store.models import ReceiptRow, db, now
from .limits import MOST_RECEIPTS, RECEIPTS_KEPT_FOR

# A receipt that still has no answer after this long belongs to a process that has died.
ANSWERED_WITHIN = timedelta(seconds=15)


class Repeated(Exception):
    """Another copy of this request has been carried out."""


@dataclass(frozen=True)
class Attempt:
    """One arrival of a request. Every copy of the request has the same `digest`."""

    group_id: str
    """Blank for a request that starts a group."""
    digest: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def token(self) -> str:
        return self.prefix + self.digest

    @property
    def prefix(self) -> str:
        return self.group_id or "new"


def begin(attempt: Attempt) -> None:
    """From now on, a write in this thread's database session takes out the attempt's receipt."""
    db.session.info["attempt"] = attempt


def end() -> Attempt | None:
    attempt: Attempt | None = db.session.info.pop("attempt", None)
    return attempt


def record() -> None:
    """Add the current attempt's receipt to the open transaction, or raise `Repeated`."""
    attempt = db.session.info.get("attempt")
    if attempt and not wrote(attempt):
        _insert(attempt, {"attempt": attempt.id})


def wrote(attempt: Attempt) -> bool:
    """Whether the receipt is this very attempt's."""
    row = _load(attempt)
    return bool(row and row.answer.get("attempt") == attempt.id)


def earlier_answer(attempt: Attempt) -> dict[str, Any] | None:
    """What another copy of the request was told, waiting for it if need be.

    None if there was no such copy. Raises `Repeated` if there was, but its answer never came.
    """
    while (row := _load(attempt)) and "attempt" in row.answer:
        if abs(now() - row.at) > ANSWERED_WITHIN:
            raise Repeated
        db.session.rollback()
        time.sleep(0.02)
    return dict(row.answer) if row else None


def keep_answer(attempt: Attempt, answer: dict[str, Any]) -> None:
    """A request that changed nothing has no receipt yet, and gets one here."""
    with turn_to_write():
        if wrote(attempt):
            db.session.execute(
                update(ReceiptRow).filter_by(token=attempt.token).values(answer=answer)
            )
        else:
            _insert(attempt, answer)
        db.session.commit()


def withdraw(attempt: Attempt) -> None:
    """After a refusal, the same request may be tried again."""
    with turn_to_write():
        db.session.execute(delete(ReceiptRow).filter_by(token=attempt.token))
        db.session.commit()


def forget_group(group_id: str) -> None:
    """Delete a group's receipts, whose answers hold names and scores."""
    db.session.execute(delete(ReceiptRow).where(_of_group(group_id)))


def _of_group(prefix: str) -> ColumnElement[bool]:
    """A range, which the index can answer. A digest is hexadecimal, so it sorts before "g"."""
    return ReceiptRow.token.between(prefix, f"{prefix}g")


def _load(attempt: Attempt) -> Row[datetime, Any] | None:
    this = select(ReceiptRow.at, ReceiptRow.answer).filter_by(token=attempt.token)
    return db.session.execute(this.where(ReceiptRow.at > now() - RECEIPTS_KEPT_FOR)).first()


def _insert(attempt: Attempt, answer: dict[str, Any]) -> None:
    """Expired receipts make room for it, and so do a group's oldest once it is at its limit."""
    tokens = select(ReceiptRow.token)
    # Skipping locked rows keeps one group's write from waiting for another's on PostgreSQL.
    expired = tokens.where(ReceiptRow.at <= now() - RECEIPTS_KEPT_FOR)
    newest_first = tokens.where(_of_group(attempt.prefix)).order_by(ReceiptRow.at.desc())
    connection = db.session.connection()
    for old in (expired.with_for_update(skip_locked=True), newest_first.offset(MOST_RECEIPTS - 1)):
        connection.execute(delete(ReceiptRow).where(ReceiptRow.token.in_(old)))
    try:
        connection.execute(insert(ReceiptRow).values(token=attempt.token, at=now(), answer=answer))
    except IntegrityError:
        db.session.rollback()
        raise Repeated from None
