"""Scripts, styles and icons."""
