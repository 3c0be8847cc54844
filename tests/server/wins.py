"""Wins of the levels that `tests.ui.maps.dash` writes, and packs of them."""

import zipfile
from dataclasses import replace
from functools import cache
from unittest import mock

from chase.level.load import load_level
from chase.packs.category import known_category
from chase.packs.install import install
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel, chained, join
from chase.sim.command import Command
from tests.packs.shipping import write_manifest
from tests.ui.maps import block, dash

PROOF_WAIT = 7


def inputs(wait=0, aim=0):
    """`wait` makes it slower. `aim` changes the first input, and not the time."""
    return [
        Command.of((640, 300))._replace(move_x=aim, buttons=2 * (aim < 0)),
        *[Command.of((640, 300))] * wait,
        *[Command.of((800, 300))] * 20,
        *[Command.of((1200, 20))] * 600,
    ]


@cache
def _level(path, gems):
    level = load_level(path)
    return RecordedLevel.of(level.with_all_gems() if gems else level)


def levels_of(category):
    found = known_category(category)
    return [_level(level.path, found.gems) for level in found.levels]


def run_of(category, parts, marks=()):
    """From a replay of each level."""
    return replace(join(category, parts), marks=frozenset(marks))


def win(category="one", wait=0, aim=0, marks=()):
    parts = [record(level, inputs(wait, aim)) for level in levels_of(category)]
    return run_of(category, parts, marks)


def resealed(replay, **changes):
    replay = replace(replay, **changes)
    return replace(replay, tries=chained(replay.category, replay.levels, replay.tries))


def install_pack(folder, title="The Heist", seed=11):
    """The pack `heist`. `seed` changes how its first level plays."""
    maps = folder / "heist"
    dash(maps / "lobby.tmx", title=title, hint=title, seed=seed)
    dash(maps / "vault.tmx", block("gem", 740, 0, 20, 720), title="Vault", seed=12)
    world = {
        "id": "bank",
        "title": title,
        "description": title,
        "levels": ["lobby.tmx", "vault.tmx"],
    }
    write_manifest(maps, "heist", [world], title=title, author=title, description=title)
    with zipfile.ZipFile(file := folder / "heist.chasepack", "w") as archive:
        for path in maps.iterdir():
            archive.write(path, path.name)
    with mock.patch("chase.packs.install.each_apart", lambda work, jobs, _: map(work, jobs)):
        install(file, replace=True)
