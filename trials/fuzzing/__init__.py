"""What `fuzz.py` damages, how, and what it requires of each answer."""
