"""Runs, splits, medals and LiveSplit. Nothing here knows a window."""
