"""Dice: fights declared as stages, and small decision problems with chance in them."""
