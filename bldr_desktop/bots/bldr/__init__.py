"""Bots and the coach for BLDR."""
