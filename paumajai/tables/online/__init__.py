"""What only a table where the app deals has."""
