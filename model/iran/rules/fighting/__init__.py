"""2.4, 7 and 12: ground combat, Clearing Operations and special forces."""
