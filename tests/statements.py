"""What the app asks of its database."""

from contextlib import contextmanager

from sqlalchemy import event

from scorekeeper.store.models import db


@contextmanager
def statements():
    seen = []

    def note(_connection, _cursor, statement, *_):
        seen.append(statement)

    event.listen(db.engine, "before_cursor_execute", note)
    yield seen
    event.remove(db.engine, "before_cursor_execute", note)
