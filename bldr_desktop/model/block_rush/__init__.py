"""Block Rush at the table: the clock, the blocks in hand, and the acting out of moves."""
