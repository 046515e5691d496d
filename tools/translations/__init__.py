"""Keeps translations/ in step with the source. docs/dev/translating.md is the guide."""
