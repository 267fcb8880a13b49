from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from paumajai.store.models import Model


def test_the_migrations_build_the_schema_that_the_models_describe(app):
    with app.extensions["paumajai"].store.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Model.metadata) == []
