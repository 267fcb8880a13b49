"""The database: its models, the append-only log, and the migration runner."""
