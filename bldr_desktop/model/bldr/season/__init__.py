"""A player's seasons as the screens see them."""
