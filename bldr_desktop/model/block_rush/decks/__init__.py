"""Making cards and gathering them into decks."""
