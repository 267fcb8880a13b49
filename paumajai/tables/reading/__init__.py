"""A table in one reader's words: its view and its history."""
