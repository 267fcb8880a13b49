"""The online table, where the app deals and judges, and most of the log is secret."""
