"""Draws levels, in a window or off screen."""

import pyglet

# These are read as arcade is imported, so they are set before any module here can import it.
pyglet.options.audio = ("silent",)  # or it opens a sound device, beside the mixer's own
pyglet.options.debug_gl = False  # it doubles the cost of each call
