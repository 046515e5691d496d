"""The theme, the art, and how they reach widgets."""
