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


def _add_columns() -> None:
    op.add_column("games", sa.Column("target", sa.Integer()))
    op.add_column("games", sa.Column("binned_by", JSON))
    op.add_column("log", sa.Column("author", JSON))


def _add_organisers() -> None:
    """Each group gets the third key, which nobody holds until a scorer asks for it."""
    op.add_column("groups", sa.Column("organiser_key", sa.Text()))
    op.add_column("groups", sa.Column("organisers", JSON))
    connection = op.get_bind()
    give = sa.text("UPDATE groups SET organiser_key = :key WHERE pk = :pk")
    for pk in connection.scalars(sa.text("SELECT pk FROM groups")).all():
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
