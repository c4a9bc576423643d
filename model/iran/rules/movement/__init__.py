"""2, 5 and 6: moving by land, air and sea, and where each sort of unit may be."""
