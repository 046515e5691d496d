"""The record: one SQLite database of all that is known about people. Also the computer's settings."""
