"""Fresh Block Rush cards, made from a seed."""
