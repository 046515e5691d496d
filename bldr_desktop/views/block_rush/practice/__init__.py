"""Building any card with no time limit."""
