"""The journal, authors, organisers, a group's changes, and games played to a target."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

JSON = sa.JSON(none_as_null=True)


def upgrade() -> None:
    _add_columns()
    _add_organisers()
    _add_changes()
    _add_journal()
    _count_deals()
    _move_notes_out_of_the_bin()


def _add_columns() -> None:
    op.add_column("games", sa.Column("target", sa.Integer()))
    op.add_column("games", sa.Column("binned_by", JSON))
    op.add_column("games", sa.Column("deals", JSON))
    op.add_column("rounds", sa.Column("piles", JSON))
    op.add_column("log", sa.Column("author", JSON))


def _add_organisers() -> None:
    """Each group gets the third key, which nobody holds until a scorer asks for it."""
    connection = op.get_bind()
    # `scorekeeper restore` adds these two to an older backup, so that the present organisers stay.
    if "organisers" not in [c["name"] for c in sa.inspect(connection).get_columns("groups")]:
        op.add_column("groups", sa.Column("organiser_key", sa.Text()))
        op.add_column("groups", sa.Column("organisers", JSON))
    keyless = sa.text("SELECT pk FROM groups WHERE organiser_key IS NULL")
    give = sa.text("UPDATE groups SET organiser_key = :key WHERE pk = :pk")
    for pk in connection.scalars(keyless).all():
        connection.execute(give, {"key": secrets.token_hex(16), "pk": pk})
    with op.batch_alter_table("groups", table_kwargs={"sqlite_autoincrement": True}) as groups:
        groups.alter_column("organiser_key", existing_type=sa.Text(), nullable=False)
        groups.create_unique_constraint("uq_groups_organiser_key", ["organiser_key"])


def _add_changes() -> None:
    op.create_table(
        "changes",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("group_pk", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("author", JSON, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("before", JSON),
        sa.Column("after", JSON),
        sa.Column("reverted", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_changes"),
        sa.ForeignKeyConstraint(
            ["group_pk"], ["groups.pk"], name="fk_changes_group_pk", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_changes_group_pk_at", "changes", ["group_pk", "at"])


def _add_journal() -> None:
    op.create_table(
        "entries",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("group_pk", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("sent_for", sa.String(36), nullable=False),
        sa.Column("game_id", sa.String(36), nullable=False),
        sa.Column("device", sa.Text(), nullable=False),
        sa.Column("body", JSON, nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text()),
        sa.Column("rest", JSON, nullable=False),
        sa.Column("facts", JSON, nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_entries"),
        sa.UniqueConstraint("group_pk", "id", name="uq_entries_group_pk_id"),
        sa.ForeignKeyConstraint(
            ["group_pk"], ["groups.pk"], name="fk_entries_group_pk", ondelete="CASCADE"
        ),
    )
    for column in ("game_id", "sent_for", "state"):
        op.create_index(f"ix_entries_group_pk_{column}", "entries", ["group_pk", column])


def _count_deals() -> None:
    """A round that was ever taken back has been dealt again."""
    connection = op.get_bind()
    taken_back = sa.text("SELECT game_pk, number FROM rounds WHERE taken_back_version > 0")
    deals: dict[int, dict[int, int]] = {}
    for pk, number in connection.execute(taken_back).all():
        deals.setdefault(pk, {})[number] = 1
    games = sa.table("games", sa.column("pk"), sa.column("deals", JSON))
    for pk, counts in deals.items():
        connection.execute(games.update().where(games.c.pk == pk).values(deals=counts))


def _move_notes_out_of_the_bin() -> None:
    """Return to its date whatever a night's last game took into the bin with it."""
    between = {"title": " / ", "place": " / ", "notes": "\n\n"}
    key = "group_pk", "played_on"
    games = sa.table("games", *map(sa.column, ("pk", *key)), sa.column("night_words", JSON))
    nights = sa.table("nights", *map(sa.column, (*key, *between)))
    connection = op.get_bind()
    holders = games.select().where(games.c.night_words.is_not(None)).order_by(games.c.pk)
    for game in connection.execute(holders).all():
        that_night = nights.c.group_pk == game.group_pk, nights.c.played_on == game.played_on
        there = connection.execute(nights.select().where(*that_night)).mappings().all()
        texts = {name: [words[name] for words in (*there, game.night_words)] for name in between}
        row = {name: between[name].join(dict.fromkeys(filter(None, texts[name]))) for name in texts}
        connection.execute(nights.delete().where(*that_night))
        connection.execute(
            nights.insert().values(group_pk=game.group_pk, played_on=game.played_on, **row)
        )
    op.drop_column("games", "night_words")
