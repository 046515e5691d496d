"""A game in progress: its record, history, undo and result. No Qt and no I/O."""
