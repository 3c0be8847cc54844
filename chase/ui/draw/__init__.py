"""The picture of the world: a level and its bodies, in any viewport."""
