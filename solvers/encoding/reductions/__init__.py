"""Ways to make the planner's model smaller without losing any plan that matters."""
