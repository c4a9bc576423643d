"""The turn of greatest expected worth, when no goals are given."""
