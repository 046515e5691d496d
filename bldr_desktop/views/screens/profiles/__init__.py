"""Choosing, making and changing profiles."""
