"""A 2D physics game about being pursued. The pointer is a lure."""
