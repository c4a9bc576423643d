"""Judges how well lint has read this book, and withholds the findings that a misreading would explain."""
