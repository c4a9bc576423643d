"""The rules of Next War: Insurgency, a file to a chapter."""
