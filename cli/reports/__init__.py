"""Turns the API's answers into text for the terminal."""
