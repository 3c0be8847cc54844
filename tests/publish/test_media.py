"""Metadata goes, and every pixel and sample stays."""

import base64
import io
import subprocess

import numpy as np
import pytest
from PIL import Image

from chase.publish.documents import Document
from chase.publish.images import bare_image
from chase.publish.songs import bare_song, song_suffix
from chase.song_file import open_song
from tests.publish.designer import SECRET, write, write_png, write_song

NOISE = Image.fromarray(np.random.default_rng(0).integers(0, 256, (40, 56, 3), np.uint8))


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("JPEG", {}),
        ("JPEG", {"progressive": True}),
        ("PNG", {}),
        ("WEBP", {}),
        ("TIFF", {}),
        ("GIF", {}),
    ],
)
def test_an_image_keeps_only_its_pixels(tmp_path, kind, options):
    (exif := Image.Exif())[315], secret = SECRET, SECRET.encode()
    NOISE.save(file := io.BytesIO(), kind, exif=exif, comment=secret, xmp=secret, **options)
    assert secret in file.getvalue()
    bare = bare_image(file.getvalue() + secret, tmp_path)
    assert secret not in bare
    before, after = (Image.open(one).convert("RGBA") for one in (file, io.BytesIO(bare)))
    assert before.tobytes() == after.tobytes()


def test_an_image_inside_a_map_loses_its_metadata_too(tmp_path):
    write_png(tmp_path / "a.png", (4, 4), "red")
    text = base64.b64encode((tmp_path / "a.png").read_bytes()).decode()
    linked = f'<image source="data:image/png;base64,{text}"/>'
    xml = f"<map>{linked}<image><data>{text}</data></image></map>"
    (document := Document(write(tmp_path / "a.tmx", xml))).relink({}, ())
    for packed in (document.root[0].get("source").partition(",")[2], document.root[1][0].text):
        data = base64.b64decode(packed)
        assert SECRET.encode() not in data and Image.open(io.BytesIO(data)).size == (4, 4)


def samples(path):
    song = open_song(path)
    return song.rate, song.frames, np.concatenate(list(song.blocks(0, 4096))).tobytes()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.ogg", []), ("a.opus", []), ("a.flac", []), ("a.aiff", ["-write_id3v2", "1"]),
        ("a.wav", ["-write_bext", "1"]), ("a.wav", ["-c:a", "pcm_s24le"]),
        ("a.mp3", ["-write_id3v1", "1"]), ("a.mp3", ["-write_xing", "0", "-q:a", "4"]),
    ],
)  # fmt: skip
def test_a_song_keeps_only_its_samples(tmp_path, name, options):
    source, tagged = write_song(tmp_path / "in.wav", 1), tmp_path / name
    lyrics = f"lyrics={SECRET * 9000}"  # which takes several of an Ogg's pages
    subprocess.run(
        ["ffmpeg", "-v", "error", "-i", source, "-metadata", lyrics, *options, tagged], check=True
    )
    assert SECRET.encode() in tagged.read_bytes()
    (bare := tmp_path / f"bare{song_suffix(tagged)}").write_bytes(bare_song(tagged))
    assert SECRET.encode() not in bare.read_bytes()
    assert samples(bare) == samples(tagged)
