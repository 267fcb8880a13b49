"""Codes get a table of their own, and a finished match can lead to the next."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

# A used code had -1 for its expiry, and its winner was the host.
MOVE_HANDOFF_CODES = """
INSERT INTO codes (purpose, owner_id, seat, table_id, digest, expires_at, basis, tries, winner)
SELECT 'handoff', id, 0, id, code, code_expires_at, 0, code_tries,
       CASE WHEN code_expires_at = -1 THEN host END
FROM tables WHERE code IS NOT NULL
"""


def upgrade() -> None:
    op.create_table(
        "codes",
        sa.Column("purpose", sa.String(16), nullable=False),
        sa.Column("owner_id", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("seat", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("table_id", sa.Integer),
        sa.Column("circle_id", sa.Integer),
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("basis", sa.Integer, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("winner", sa.String(64)),
        sa.PrimaryKeyConstraint("purpose", "owner_id", "seat", name="pk_codes"),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name="fk_codes_table_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["circle_id"], ["circles.id"], name="fk_codes_circle_id", ondelete="CASCADE"
        ),
        sa.Index("ix_codes_table_id", "table_id"),
        sa.Index("ix_codes_circle_id", "circle_id"),
    )
    op.execute(MOVE_HANDOFF_CODES)

    # SQLite remakes the table, and would forget the ids that deleted tables have used up.
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    if is_sqlite:
        op.execute("UPDATE sqlite_sequence SET name = 'tables before' WHERE name = 'tables'")
    with op.batch_alter_table("tables", table_kwargs={"sqlite_autoincrement": True}) as tables:
        for column in ("code", "code_expires_at", "code_tries"):
            tables.drop_column(column)
        tables.add_column(sa.Column("next_id", sa.Integer))
        tables.add_column(sa.Column("next_token", sa.String(64)))
    op.create_index("ix_tables_next_id", "tables", ["next_id"])
    if is_sqlite:
        op.execute("DELETE FROM sqlite_sequence WHERE name = 'tables'")
        op.execute("UPDATE sqlite_sequence SET name = 'tables' WHERE name = 'tables before'")
