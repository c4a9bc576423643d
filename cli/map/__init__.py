"""Pictures of a position: the SVG map, and the printable report around it. They name no game."""
