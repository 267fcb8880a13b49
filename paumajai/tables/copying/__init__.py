"""A table on its way out and in: exports, imports and copies."""
