"""The general pilot, which searches the real World with steps and lines."""
