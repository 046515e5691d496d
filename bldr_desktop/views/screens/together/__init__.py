"""Play together: who is here, the next game, and the evening's scoreboard."""
