"""The odds of Enduring Freedom's battles, typed in or brought by a file's orders."""
