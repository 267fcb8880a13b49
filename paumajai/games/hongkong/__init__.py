"""港式 (Hong Kong old style): a win is worth faan, and the deal goes round by winds."""
