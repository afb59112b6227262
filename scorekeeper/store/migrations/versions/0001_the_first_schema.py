"""The first schema."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    server = op.create_table(
        "server",
        sa.Column("secret_key", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("secret_key", name=op.f("pk_server")),
    )
    op.bulk_insert(server, [{"secret_key": secrets.token_hex(32)}])
    op.create_table(
        "groups",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("id", sa.String(length=36), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("score_key", sa.Text(), nullable=False),
        sa.Column("watch_key", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("rules", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("staging_for", sa.Integer(), nullable=True),
        sa.Column("staged_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["staging_for"], ["groups.pk"], name=op.f("fk_groups_staging_for"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_groups")),
        sa.UniqueConstraint("id", name=op.f("uq_groups_id")),
        sa.UniqueConstraint("score_key", name=op.f("uq_groups_score_key")),
        sa.UniqueConstraint("watch_key", name=op.f("uq_groups_watch_key")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "games",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("group_pk", sa.Integer(), nullable=False),
        sa.Column("id", sa.String(length=36), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("same_play_since", sa.Integer(), nullable=True),
        sa.Column("setup_version", sa.Integer(), nullable=False),
        sa.Column("played_on", sa.Date(), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("planned_rounds", sa.Integer(), nullable=False),
        sa.Column("rules", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("dealer", sa.Integer(), nullable=False),
        sa.Column("ended_early", sa.Text(), nullable=True),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.Column("binned_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["group_pk"], ["groups.pk"], name=op.f("fk_games_group_pk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_games")),
        sa.UniqueConstraint("group_pk", "id", name=op.f("uq_games_group_pk_id")),
    )
    with op.batch_alter_table("games", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_games_group_pk_finished"), ["group_pk", "finished"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_games_group_pk_played_on_started_at"),
            ["group_pk", "played_on", "started_at"],
            unique=False,
        )
        batch_op.create_index(
            batch_op.f("ix_games_group_pk_revision"), ["group_pk", "revision"], unique=False
        )

    op.create_table(
        "uploads",
        sa.Column("id", sa.String(length=36), nullable=False),
        sa.Column("group_pk", sa.Integer(), nullable=False),
        sa.Column("file_name", sa.Text(), nullable=False),
        sa.Column("date_order", sa.Text(), nullable=True),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("news", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("touched_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_pk"], ["groups.pk"], name=op.f("fk_uploads_group_pk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_uploads")),
    )
    op.create_table(
        "upload_files",
        sa.Column("upload_id", sa.String(length=36), nullable=False),
        sa.Column("compressed", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["upload_id"],
            ["uploads.id"],
            name=op.f("fk_upload_files_upload_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("upload_id", name=op.f("pk_upload_files")),
    )
    op.create_table(
        "nights",
        sa.Column("group_pk", sa.Integer(), nullable=False),
        sa.Column("played_on", sa.Date(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("place", sa.Text(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_pk"], ["groups.pk"], name=op.f("fk_nights_group_pk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("group_pk", "played_on", name=op.f("pk_nights")),
    )
    op.create_table(
        "players",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("group_pk", sa.Integer(), nullable=False),
        sa.Column("id", sa.String(length=36), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_pk"], ["groups.pk"], name=op.f("fk_players_group_pk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_players")),
        sa.UniqueConstraint("group_pk", "id", name=op.f("uq_players_group_pk_id")),
        sa.UniqueConstraint("group_pk", "name_key", name=op.f("uq_players_group_pk_name_key")),
    )
    op.create_table(
        "adjustments",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("game_pk", sa.Integer(), nullable=False),
        sa.Column("id", sa.String(length=36), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("after_round", sa.Integer(), nullable=False),
        sa.Column("reverted", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_pk"], ["games.pk"], name=op.f("fk_adjustments_game_pk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_adjustments")),
        sa.UniqueConstraint("game_pk", "id", name=op.f("uq_adjustments_game_pk_id")),
    )
    op.create_table(
        "aliases",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("group_pk", sa.Integer(), nullable=False),
        sa.Column("player_pk", sa.Integer(), nullable=False),
        sa.Column("id", sa.String(length=36), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_pk"], ["groups.pk"], name=op.f("fk_aliases_group_pk"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_pk"], ["players.pk"], name=op.f("fk_aliases_player_pk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_aliases")),
        sa.UniqueConstraint("group_pk", "id", name=op.f("uq_aliases_group_pk_id")),
    )
    with op.batch_alter_table("aliases", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_aliases_player_pk"), ["player_pk"], unique=False)

    op.create_table(
        "log",
        sa.Column("game_pk", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("change", sa.Text(), nullable=False),
        sa.Column("round_number", sa.Integer(), nullable=True),
        sa.Column("before", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("after", sa.JSON(none_as_null=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["game_pk"], ["games.pk"], name=op.f("fk_log_game_pk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_pk", "number", name=op.f("pk_log")),
    )
    op.create_table(
        "rounds",
        sa.Column("game_pk", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("dealer", sa.Integer(), nullable=False),
        sa.Column("calls", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("taken_back_version", sa.Integer(), nullable=False),
        sa.Column("corrected", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_pk"], ["games.pk"], name=op.f("fk_rounds_game_pk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_pk", "number", name=op.f("pk_rounds")),
    )
    op.create_table(
        "seats",
        sa.Column("game_pk", sa.Integer(), nullable=False),
        sa.Column("key", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("player_pk", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_pk"], ["games.pk"], name=op.f("fk_seats_game_pk"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_pk"], ["players.pk"], name=op.f("fk_seats_player_pk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_pk", "key", name=op.f("pk_seats")),
    )
    with op.batch_alter_table("seats", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_seats_player_pk"), ["player_pk"], unique=False)
