"""Paints blocks, cards and scenery."""
