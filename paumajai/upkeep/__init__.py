"""The operator's checks and clearing out."""
