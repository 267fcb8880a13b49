"""Thin blueprints: they translate HTTP and leave the work to the layers below."""
