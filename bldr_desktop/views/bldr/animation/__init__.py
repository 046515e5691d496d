"""Motion and sound for BLDR's events."""
