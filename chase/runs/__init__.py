"""Replays, verification, timing and splits."""
