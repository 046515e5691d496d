"""The start screen, and the page of all that is one step away from it."""
