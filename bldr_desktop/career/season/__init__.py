"""The season: a run of contracts with a shop between them, fixed by its seed and the player's choices."""
