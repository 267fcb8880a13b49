"""Use cases of a circle: gather nights, settle them together, and tell their tables."""
