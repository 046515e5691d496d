"""The ladder of rivals."""
