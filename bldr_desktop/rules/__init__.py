"""The rules of both games: pure functions, with no Qt, no I/O and no clock."""
