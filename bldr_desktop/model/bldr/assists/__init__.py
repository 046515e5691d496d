"""The chores that the table does for a player: automatic moves and offers."""
