"""`plan`: for goals, for the best turn with its wishes, or for a run of choices and chances."""
