"""Results, personal bests and settings."""
