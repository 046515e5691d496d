"""The saved games as a Qt model."""
