"""The page's forms: for attributes, hexes, rules and procedures, and for answers that are typed or pasted."""
