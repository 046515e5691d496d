"""Keeps translations/ in step with the source. docs/translating.md is the guide."""
