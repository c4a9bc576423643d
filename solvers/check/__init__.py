"""Judges given orders: the verdict, what follows from them, and the missing facts that matter."""
