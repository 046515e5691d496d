"""The commands that are BLDR's alone."""
