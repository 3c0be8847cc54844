"""The packs of levels that the game knows, and the categories that they make."""
