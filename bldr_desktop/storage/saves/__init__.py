"""The save format, its migrations, and the saved games on this computer."""
