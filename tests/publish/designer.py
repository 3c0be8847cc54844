"""A designer's disk: a pack's folder that draws on files all round it, each naming its owner."""

import json
from dataclasses import replace
from itertools import repeat

import numpy as np
import soundfile
from PIL import Image, PngImagePlugin

from chase.level.load import load_level
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel
from chase.replay.storage import write_replay
from tests.packs.shipping import write_manifest
from tests.replay.courses import EAST

SECRET = "hushhush"
LOBBY = """<?xml version="1.0" encoding="UTF-8"?>
<!-- saved by hushhush -->
<map version="1.8" orientation="orthogonal" width="16" height="9" tilewidth="80" tileheight="80">
 <editorsettings><export target="/home/hushhush/lobby.json" format="json"/></editorsettings>
 <properties>
  <property name="title" value="Lobby &lt;b&gt;[red]"/>
  <property name="gold" type="float" value="9"/>
  <property name="Music" value="../../hushhush-music/song.ogg"/>
  <property name="until_song_ends" type="bool" value="true"/>
  <property name="notes" type="file" value="../../hushhush-notes.txt"/>
 </properties>
 <tileset firstgid="1" source="{root}/hushhush-art/tiles.tsx"/>
 <layer id="1" name="walls" width="16" height="9"><data encoding="csv">{cells}</data></layer>
 <objectgroup id="2" name="objects">
  <object id="1" type="player" x="100" y="300"><point/></object>
  <object id="2" template="../../hushhush-art/exit.tx" x="{finish}" y="100"/>
 </objectgroup>
</map>"""
WORLDS = [
    {"id": "vault", "title": "The Vault", "levels": ["lobby.tmx"]},
    {"id": "roof", "unlock_after": 1, "levels": ["in/café.tmj"]},
]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def write_song(path, seconds=8.0, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", 8000, 1, **options) as file:
        file.artist = file.comment = SECRET
        file.write(0.2 * np.sin(np.arange(round(8000 * seconds)) / 5))
    return path


def write_png(path, size, color):
    path.parent.mkdir(parents=True, exist_ok=True)
    (notes := PngImagePlugin.PngInfo()).add_text("Author", SECRET)
    Image.new("RGB", size, color).save(path, pnginfo=notes)


def prove(path, ending=".chase"):
    replay = record(RecordedLevel.of(load_level(path)), repeat(EAST, 900))
    write_replay(path.with_suffix(ending), replace(replay, runner=SECRET, started=1.7e9))
    return path


def lobby(folder, finish=400):
    cells = ",".join(["1"] * 16 + ["0"] * 128)
    text = LOBBY.format(root=folder.parents[1].as_posix(), cells=cells, finish=finish)
    return prove(write(folder / "lobby.tmx", text))


def make(root):
    """Returns the pack's folder. Each map has a project of its own, and one of those is outside."""
    folder, art = root / "hushhush-maps" / "heist", root / "hushhush-art"
    write(root / "hushhush-notes.txt", SECRET)
    write_song(root / "hushhush-music" / "song.ogg")
    write_png(art / "tiles.png", (80, 80), "magenta")
    write_png(root / "hushhush-photos" / "tiles.png", (200, 100), "lime")
    tiles = '<tileset name="t" tilewidth="80" tileheight="80"><image source="tiles.png"/></tileset>'
    write(art / "tiles.tsx", tiles)
    write(art / "exit.tx", '<template><object type="exit" width="40" height="600"/></template>')
    speed = {"name": "speed", "type": "float", "value": 333}
    source = {"name": "source", "type": "file", "value": "../hushhush-notes.txt"}
    project = {
        "commands": [{"command": f"/home/{SECRET}/bin/chase"}],
        "folders": [f"../{SECRET}-art"],
        "propertyTypes": [
            {"name": "player", "type": "class", "useAs": ["object"], "members": [speed, source]},
            {"name": f"{SECRET}_other_game", "type": "class", "useAs": ["object"], "members": []},
        ],
    }
    write(folder.parent / f"{SECRET}.tiled-project", json.dumps(project))
    write(
        folder / "in" / "mine.tiled-project",
        json.dumps({"objectTypesFile": "../../../hushhush-art/types.xml"}),
    )
    accel = '<property name="accel" type="float" default="1234"/>'
    write(
        art / "types.xml",
        f'<objecttypes><objecttype name="player">{accel}</objecttype></objecttypes>',
    )
    objects = [
        {"id": 1, "type": "player", "x": 100, "y": 300, "point": True},
        {"id": 2, "template": "../../../hushhush-art/exit.tx", "x": 300, "y": 100},
    ]
    layers = [
        {"type": "imagelayer", "name": "sky", "image": "../../../hushhush-photos/tiles.png"},
        {"type": "objectgroup", "name": "objects", "objects": objects},
    ]
    size = {"width": 16, "height": 9, "tilewidth": 80, "tileheight": 80}
    settings = {"editorsettings": {"export": {"target": f"C:/Users/{SECRET}/a.tmx"}}}
    cafe = json.dumps({"type": "map", "layers": layers} | size | settings)
    prove(prove(write(folder / "in" / "café.tmj", cafe)), ".gems.chase")
    lobby(folder)
    write(folder / "diary.txt", SECRET)
    write_manifest(folder, "heist", WORLDS, title="The Heist", author="Ann", ending="Got away.")
    with (folder / "pack.toml").open("a") as manifest:
        manifest.write(f"# ask {SECRET}\n")
    return folder
