"""Runs, splits, comparisons and LiveSplit. Nothing here knows a window."""
