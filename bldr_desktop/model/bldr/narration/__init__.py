"""What the table tells of a game: the log, recaps, tips and the rivals' remarks."""
