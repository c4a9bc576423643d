"""The best turn: the orders that lead to the highest final score, by a search of the remaining turns."""
