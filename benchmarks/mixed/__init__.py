"""Every greedy load at once, beside ordinary tables."""
