"""Files as text: reading YAML and JSON with line numbers, editing them with comments kept, and saving."""
