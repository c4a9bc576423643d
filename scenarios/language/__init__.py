"""The rule language, in which users write house rules, goals and the rules of their own games."""
