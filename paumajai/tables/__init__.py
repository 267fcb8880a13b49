"""Use cases: open a table, record on it, hand it over, settle, publish and export."""
