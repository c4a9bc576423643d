"""The file format of Enduring Freedom, and its shipped data."""
