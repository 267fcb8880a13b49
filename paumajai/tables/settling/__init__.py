"""The end of a night: the settle-up and its public result."""
