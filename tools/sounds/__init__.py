"""Synthesises everything in resources/sounds. Run `python -m tools.sounds`."""
