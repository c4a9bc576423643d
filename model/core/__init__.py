"""What every game is made of: facts, orders, clauses, rulings, and the turn that ties them together."""
