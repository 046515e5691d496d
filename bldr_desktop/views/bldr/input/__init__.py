"""Pointer, keys and menu actions at BLDR's table."""
