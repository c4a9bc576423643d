"""The parts of the mutation trial: the mutants, the screen that picks tests for them, and the runner."""
