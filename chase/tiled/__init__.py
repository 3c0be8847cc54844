"""Tiled's files, read into one resolved map model. Knows nothing of the game."""
