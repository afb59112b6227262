"""Sitters, results without rounds, players' colours, seasons and receipts."""

from collections import Counter

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

# The palette as it was at this migration.
COLOURS = (
    *("red", "blue", "green", "purple", "amber", "teal"),
    *("pink", "olive", "brown", "slate", "indigo", "plum"),
)
WIDENED = {
    "groups": ("revision",),
    "games": ("revision", "setup_version"),
    "rounds": ("version", "taken_back_version"),
}


def upgrade() -> None:
    _widen_versions()
    _add_columns()
    _add_tables()
    _give_out_colours()
    _mark_postgresql_copy()


def _widen_versions() -> None:
    for table, columns in WIDENED.items():
        kept = {"sqlite_autoincrement": True} if table == "groups" else {}
        with op.batch_alter_table(table, table_kwargs=kept) as batch:
            for column in columns:
                batch.alter_column(column, type_=sa.BigInteger(), existing_nullable=False)
            if table == "games":
                batch.drop_column("same_play_since")


def _add_columns() -> None:
    def flag(name: str) -> sa.Column[bool]:
        return sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False)

    least = sa.Column("least_version", sa.BigInteger(), server_default="0", nullable=False)
    op.add_column("server", least)
    op.add_column("server", sa.Column("copy_id", sa.Text()))
    op.add_column("players", sa.Column("colour", sa.Text(), server_default="red", nullable=False))
    op.add_column("players", sa.Column("initial", sa.Text()))
    extra = sa.Column("extra_rounds", sa.Integer(), server_default="0", nullable=False)
    op.add_column("games", extra)
    op.add_column("games", sa.Column("follows", sa.String(36)))
    op.add_column("games", sa.Column("table_number", sa.Integer()))
    op.add_column("games", flag("sit_out_chosen"))
    op.add_column("games", sa.Column("import_id", sa.String(36)))
    op.add_column("games", sa.Column("night_words", sa.JSON(none_as_null=True)))
    op.create_index("ix_games_group_pk_follows", "games", ["group_pk", "follows"])
    op.add_column("seats", flag("away"))
    op.add_column("seats", sa.Column("final_total", sa.Integer()))
    op.add_column("log", sa.Column("reverts", sa.Integer()))
    # An upload in progress cannot be carried on by this release. Its file can be sent again.
    op.execute("DELETE FROM upload_files")
    op.execute("DELETE FROM uploads")
    op.drop_column("uploads", "date_order")
    op.add_column("uploads", sa.Column("choices", sa.JSON(none_as_null=True)))


def _add_tables() -> None:
    op.create_table(
        "seasons",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("group_pk", sa.Integer(), nullable=False),
        sa.Column("id", sa.String(36), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("starts_on", sa.Date(), nullable=False),
        sa.Column("ends_on", sa.Date(), nullable=False),
        sa.Column("best_nights", sa.Integer()),
        sa.PrimaryKeyConstraint("pk", name="pk_seasons"),
        sa.UniqueConstraint("group_pk", "id", name="uq_seasons_group_pk_id"),
        sa.ForeignKeyConstraint(
            ["group_pk"], ["groups.pk"], name="fk_seasons_group_pk", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "receipts",
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("answer", sa.JSON(none_as_null=True)),
        sa.PrimaryKeyConstraint("token", name="pk_receipts"),
    )
    op.create_index("ix_receipts_at", "receipts", ["at"])


def _give_out_colours() -> None:
    """Those who have played most come first, so that the usual table has no two alike."""
    connection = op.get_bind()
    players = sa.text(
        "SELECT pk, group_pk FROM players"
        " ORDER BY (SELECT count(*) FROM seats WHERE player_pk = players.pk) DESC, pk"
    )
    given: Counter[int] = Counter()
    for pk, group_pk in connection.execute(players).all():
        colour = COLOURS[given[group_pk] % len(COLOURS)]
        given[group_pk] += 1
        paint = sa.text("UPDATE players SET colour = :colour WHERE pk = :pk")
        connection.execute(paint, {"colour": colour, "pk": pk})


def _mark_postgresql_copy() -> None:
    """Without the mark, store/versions.py would take this database for a restored one."""
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "UPDATE server SET copy_id = ("
            "SELECT system_identifier || '/' || 'server'::regclass::oid FROM pg_control_system())"
        )
