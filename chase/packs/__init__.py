"""Packs of levels: manifests, the catalogue, categories, unlocking and what is official."""
