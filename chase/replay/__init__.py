"""Replays: their format, and recording, playing and verifying them."""
