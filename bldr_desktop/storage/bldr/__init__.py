"""The files that only BLDR has."""
