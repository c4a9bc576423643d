"""What house rules and rulings take away from the unrevised game."""
