"""A small immutable term language that folds constants, and its plain evaluation."""
