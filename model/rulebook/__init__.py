"""What a game's rules are written in: symbols, kinds of order, statements and path rules."""
