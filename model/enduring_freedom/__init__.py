"""Enduring Freedom: US Operations in Afghanistan, 2001-2002 (Decision Games, Modern War 30)."""
