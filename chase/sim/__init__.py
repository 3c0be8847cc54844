"""The deterministic simulation: one command in, a tick's events out."""
