"""The commands. Each reads its arguments, calls the Python API, and prints the answer."""
