"""A circle of regulars: several nights, their people, and one settle-up over them all."""
