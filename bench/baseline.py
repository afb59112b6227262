"""The least that a Flask and SQLAlchemy app can do, on the scorekeeper's server and database."""

import click
from flask import Flask
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column
from waitress.server import create_server

from scorekeeper.cli.serving import WAITRESS, listening_options
from scorekeeper.config import Settings, prepare_folder
from scorekeeper.store.engine import connect
from scorekeeper.store.models import db

app = Flask(__name__)


class Base(DeclarativeBase):
    pass


class Note(Base):
    __tablename__ = "notes"

    id: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]


@app.get("/note")
def read():
    return {"text": db.session.get(Note, 1).text}


@app.put("/note")
def commit():
    db.session.add(Note(text="Hello"))
    db.session.commit()
    return {"text": "Hello"}


@click.command()
@listening_options
def main(host, port):
    settings = Settings.from_environment()
    prepare_folder(settings.data_dir)
    connect(app, settings.database_url)
    with app.app_context():
        Base.metadata.create_all(db.engine)
        commit()
    server = create_server(app, host=host, port=port, **WAITRESS)
    click.echo(f"http://{host}:{server.effective_port}")
    server.run()


if __name__ == "__main__":
    main()
