"""What a designer needs around a map: a Tiled project, templates, a starter level, the editor."""
