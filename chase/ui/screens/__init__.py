"""The screens. None imports another: they ask the navigator."""
