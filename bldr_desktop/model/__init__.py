"""Qt models and objects that wrap the rules. No widgets."""
