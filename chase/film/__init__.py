"""Replays as GIFs and videos, with the game's own picture and sound."""
