"""Speedruns in the window: choosing a category, running it, and its summary."""
