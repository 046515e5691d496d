"""The city, the daily deal, share codes, and what a challenge adds to the table and the result."""
