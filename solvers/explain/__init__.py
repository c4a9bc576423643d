"""Explains a plan, or why there is none: conflicts, bottlenecks, alternatives and what-ifs."""
