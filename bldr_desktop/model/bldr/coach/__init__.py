"""Puzzles, and second tries at the decisions of a finished game."""
