"""The dialogs that all games share."""
