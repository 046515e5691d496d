"""Draws everything in resources/art but Block Rush's own folder. Run `python -m tools.art`."""
