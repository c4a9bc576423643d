"""The rules that users write: house rules, their conditions, and rulings."""
