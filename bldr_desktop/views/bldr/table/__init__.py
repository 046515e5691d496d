"""The widgets that BLDR's table is made of."""
