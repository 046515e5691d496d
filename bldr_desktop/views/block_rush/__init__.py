"""Block Rush on screen."""
