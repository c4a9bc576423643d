"""Questions with dice in them: exact odds, the best turn, and the best policy for a decision."""
