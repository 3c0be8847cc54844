"""The window: its screens, widgets and input."""

import chase.render  # noqa: F401  (it sets the options that pyglet reads as arcade is imported)
