"""2.3, 2.5 and 6: attacks, Clearing Operations, strikes, and what follows them."""
