"""Puzzles: positions that can be won in this turn, with every card that matters face up."""
