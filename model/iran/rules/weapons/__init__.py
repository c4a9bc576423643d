"""14: missiles, and nuclear and chemical weapons."""
