"""Block Rush's table and its widgets."""
