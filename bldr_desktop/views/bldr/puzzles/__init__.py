"""The page that leads to the puzzles, and the table at which they are played."""
