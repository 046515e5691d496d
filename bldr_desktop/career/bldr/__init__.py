"""What BLDR adds to challenges: its measures, positions and head starts."""
