"""The only part of the game that knows pymunk."""
