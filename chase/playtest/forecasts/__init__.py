"""Rough, quick physics that foresees many choices at once, for the pilots to choose from."""
