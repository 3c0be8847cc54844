"""The tilesets and sprites, drawn from geometry."""
