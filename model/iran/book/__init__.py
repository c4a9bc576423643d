"""What the rulebook prints, as plain data. Its faults are kept, and None stands for what it does not say."""
