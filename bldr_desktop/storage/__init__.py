"""Saves, settings and statistics on disk. No Qt."""
