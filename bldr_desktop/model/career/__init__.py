"""A player's results as Qt models."""
