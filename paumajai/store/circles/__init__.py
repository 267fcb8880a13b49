"""A circle in the database: its own row, its nights, its account book and its tables."""
