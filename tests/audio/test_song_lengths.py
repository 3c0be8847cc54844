"""Songs whose headers misstate their length: the sound that decodes times the level, and plays."""

import io

import numpy as np
import pytest
import soundfile

from chase.audio.samples import RATE
from chase.level.load import load_level
from chase.level.load import song as level_song
from chase.level.problems import LevelError
from chase.level.units import to_ticks
from tests.audio.rig import pitch_of, tone
from tests.level.maps import write_map

# Six seconds. The noise takes most of the bytes, and each second of the rest has its own pitch.
SOUND = np.concatenate(
    [np.random.default_rng(1).uniform(-0.2, 0.2, RATE), *(tone(200 * n, 1) for n in range(1, 6))]
)
CONSTANT = {"bitrate_mode": "CONSTANT", "compression_level": 0.66}


def encoded(format, sound=SOUND, **options):
    file = io.BytesIO()
    soundfile.write(file, sound, RATE, format=format, **options)
    return file.getvalue()


def untagged(mp3):
    """Without its first frame, which states the length."""
    return mp3[mp3.index(mp3[:2], 200) :]


def piped_flac():
    data = bytearray(encoded("FLAC"))
    data[22:26] = bytes(4)  # the count of samples
    return data


def piped_wav():
    data = bytearray(encoded("WAV"))
    data[4:8] = data[40:44] = b"\xff" * 4
    return data


def cut(format, **options):
    """A download of ten seconds that stopped after six."""
    whole = encoded(format, np.concatenate([SOUND, tone(90, 4)]), **options)
    return whole[: len(encoded(format, **options))]


MISSTATED = {
    "variable.mp3": lambda: untagged(encoded("MP3")),
    "joined.mp3": lambda: encoded("MP3", SOUND[: 2 * RATE]) + encoded("MP3", SOUND[2 * RATE :]),
    "padded.mp3": lambda: bytes(700) + encoded("MP3"),
    "cut.mp3": lambda: cut("MP3", **CONSTANT),
    "cut.flac": lambda: cut("FLAC"),
    "cut.wav": lambda: cut("WAV"),
    "piped.flac": piped_flac,
    "piped.wav": piped_wav,
    "misnamed.raw": lambda: encoded("WAV"),
    "misnamed.mp3": lambda: encoded("OGG"),
}


def limit_of(path):
    timed = write_map(path.parent, music=("file", path.name), until_song_ends=True)
    return load_level(timed).rules.terms.time_limit


@pytest.mark.parametrize("name", MISSTATED)
def test_the_sound_that_decodes_sets_the_limit_and_plays_to_its_end(rig, tmp_path, name):
    (path := tmp_path / name).write_bytes(MISSTATED[name]())
    assert limit_of(path) == pytest.approx(6, abs=0.15)
    rig.mixer.play_song(path, locked=True)
    for start in 5.3, 2.3:
        rig.mixer.follow(start, paused=True)
        rig.listen(0.05)
        origin = rig.now - start
        sound = rig.listen(0.5, lambda origin=origin: rig.mixer.follow(rig.now - origin))
        assert pitch_of(sound[-9000:, 0]) == pytest.approx(200 * int(start), abs=2)


@pytest.mark.parametrize(
    "make",
    [
        lambda: encoded("MP3"),
        lambda: encoded("MP3", **CONSTANT),
        lambda: untagged(encoded("MP3", np.tile(SOUND, 10), **CONSTANT)),
        lambda: encoded("MP3") + b"TAG" + bytes(125),
    ],
)
def test_an_ordinary_mp3_keeps_the_length_that_records_are_kept_under(tmp_path, make):
    (path := tmp_path / "song.mp3").write_bytes(make())
    assert to_ticks(limit_of(path)) == to_ticks(soundfile.info(path).duration)


def test_raw_samples_are_no_song(tmp_path):
    (path := tmp_path / "song.raw").write_bytes(encoded("RAW", subtype="PCM_16"))
    with pytest.raises(LevelError, match="no sound that can be read"):
        limit_of(path)


def test_a_song_too_long_to_count_must_end_where_it_says(tmp_path, monkeypatch):
    monkeypatch.setattr(level_song, "MOST_SAMPLES", RATE)
    (path := tmp_path / "song.flac").write_bytes(encoded("FLAC"))
    assert limit_of(path) == 6
    path.write_bytes(piped_flac())
    with pytest.raises(LevelError, match="limit of 44,100 samples"):
        limit_of(path)
