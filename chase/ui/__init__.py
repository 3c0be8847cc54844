"""The window: views, drawing, sound and input."""
