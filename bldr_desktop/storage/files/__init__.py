"""Atomic writes and JSON."""
