"""Questions with dice in them: exact odds, and the best policy for a decision."""
