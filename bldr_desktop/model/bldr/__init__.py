"""BLDR's hands, zones, seats and log as Qt models, and the words for them."""
