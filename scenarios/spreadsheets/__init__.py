"""Reads components from CSV and xlsx files."""
