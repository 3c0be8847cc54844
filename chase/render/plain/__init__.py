"""A map as Tiled shows it, painted by Pillow with no need of OpenGL."""
