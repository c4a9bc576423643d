"""The rules after 24.2, as an owner enters them: dice and tables at named points of the sequence of play."""
