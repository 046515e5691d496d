"""A match as Qt signals: live play, replay, bots and autosave."""
