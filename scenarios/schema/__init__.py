"""Reads the sections of any game's file: values, names, components, orders and turns."""
