"""Shared wording, in the player's language. All of it is plain text."""
