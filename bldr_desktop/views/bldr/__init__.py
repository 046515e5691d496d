"""BLDR's table and its other screens."""
