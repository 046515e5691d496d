"""What Block Rush adds to challenges: its measures, positions and head starts."""
