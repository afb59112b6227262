"""Ways to look into a database, and to spoil one."""

from sqlalchemy import inspect, text

from scorekeeper.store.copies import open_existing
from scorekeeper.store.models import db


def contents(app):
    """Every table's columns and rows."""
    with app.app_context(), db.engine.connect() as connection:
        tables = inspect(connection).get_table_names()
        results = {name: connection.execute(text(f"SELECT * FROM {name}")) for name in tables}
        return {name: (list(rows.keys()), sorted(rows, key=str)) for name, rows in results.items()}


def execute(app, statement):
    with app.app_context(), db.engine.begin() as connection:
        connection.execute(text(statement))


def rounds_in(file):
    with open_existing(file) as database:
        return database.execute("SELECT count(*) FROM rounds").fetchone()[0]


def damage(file, table="rounds"):
    """Overwrite the first page of one table, as a failing disk might."""
    with open_existing(file) as database:
        (size,) = database.execute("PRAGMA page_size").fetchone()
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = database.execute(query, [table]).fetchone()
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(b"\xff" * size)
