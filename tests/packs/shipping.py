"""Small packs that stand in for the shipped ones."""

import json

from chase.packs import catalogue, official


def write_manifest(folder, id, worlds=(), **values):
    """Each world is a dict of its keys."""
    tables = [{"id": id, **values}, *worlds]
    texts = ["".join(f"{k} = {json.dumps(v)}\n" for k, v in table.items()) for table in tables]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.toml").write_text("\n[[worlds]]\n".join(texts), "utf-8")
    return folder


def ship(folder, monkeypatch):
    """Make a folder the game's own levels, and official as they now are."""
    monkeypatch.setattr(catalogue, "LEVELS", folder)
    catalogue._shipped.cache_clear()
    catalogue._levels_by_path.cache_clear()
    listed = official.listing_of_maps()
    monkeypatch.setattr(official, "listing", lambda: listed)
    return folder
