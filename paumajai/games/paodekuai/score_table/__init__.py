"""The score table, for friends with real cards."""
