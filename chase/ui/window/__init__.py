"""The game's one window, and what it keeps for every screen."""
