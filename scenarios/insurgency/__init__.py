"""Reading Next War: Insurgency files."""
