"""13: the air forces, their missions, and what they can be aimed at."""
