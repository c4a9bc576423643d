"""What the files of both Next War games say of combat: the charts, other modifiers, and goals."""
