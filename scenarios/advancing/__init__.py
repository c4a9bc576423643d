"""Carrying out a setup or a turn: the next position, corrections to it, and the copies that undo it."""
