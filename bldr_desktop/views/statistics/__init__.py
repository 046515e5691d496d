"""Each player's statistics on screen."""
