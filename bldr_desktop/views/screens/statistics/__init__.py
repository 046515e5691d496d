"""Each player's statistics."""
