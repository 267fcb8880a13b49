"""「幫我計番」: from tiles to patterns and faan."""
