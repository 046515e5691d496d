"""Widgets, scenes and dialogs. No rules."""
