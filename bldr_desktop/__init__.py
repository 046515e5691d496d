"""BLDR Desktop: two family building games."""

__version__ = "1.0.0"
APP_TITLE = "BLDR Desktop"
