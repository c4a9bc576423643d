"""Next War: Insurgency."""
