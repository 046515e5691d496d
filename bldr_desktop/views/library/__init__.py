"""The saved games on screen: the library, opening a save, and trouble with saving."""
