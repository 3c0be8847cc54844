"""A designer's own song, in any form and any state."""

import threading
import tracemalloc

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from chase.audio.mix import SONG_LEVEL
from chase.audio.samples import RATE
from chase.level.themes import theme_named
from tests.audio.rig import Rig, largest_step, pitch_of, rms, tone, wait_for


def decoders():
    return sum(thread.name == "song decoder" for thread in threading.enumerate())


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [
        ("a.wav", 8_000, 1),
        ("a.wav", 192_000, 2),
        ("a.wav", 48_000, 6),
        ("a.flac", 96_000, 2),
        ("a.ogg", 22_050, 1),
        ("a.mp3", 48_000, 2),
        ("Песня 歌 [1].MP3", 44_100, 1),
    ],
)
def test_any_format_plays_at_its_pitch_and_level_with_no_gap(rig, tmp_path, name, rate, channels):
    soundfile.write(tmp_path / name, np.tile(tone(440, 3, rate)[:, None], channels), rate)
    rig.mixer.play_song(tmp_path / name)
    sound = rig.listen(2.5)[RATE // 4 :]
    for side in sound.T:
        assert pitch_of(side) == pytest.approx(440, abs=0.5)
        assert rms(side) == pytest.approx(SONG_LEVEL * 0.2 / 2**0.5, rel=0.05)
    assert largest_step(sound) < 1.2 * SONG_LEVEL * 0.2 * 2 * np.pi * 440 / RATE


@pytest.mark.parametrize("suffix", ["wav", "flac", "ogg", "mp3"])
@pytest.mark.parametrize("start", [0, 5])
def test_what_plays_is_what_the_file_holds_even_after_a_seek(rig, tmp_path, suffix, start):
    path = tmp_path / f"song.{suffix}"
    soundfile.write(path, soundfile.read(theme_named("rebound").song, 8 * RATE, 20 * RATE)[0], RATE)
    rig.mixer.play_song(path, locked=True)
    rig.mixer.follow(start, paused=True)
    rig.listen(0.05)
    began = rig.now
    sound = rig.listen(2, lambda: rig.mixer.follow(start + rig.now - began))
    expected = SONG_LEVEL * soundfile.read(path)[0][start * RATE :][: len(sound)]
    assert np.abs(sound - expected)[500:].max() < 1e-3


@pytest.mark.parametrize("seconds", [0.005, 0.5, 1.5])
def test_a_song_loops_with_no_seam(rig, tmp_path, seconds):
    soundfile.write(tmp_path / "loop.wav", tone(400, seconds, 48_000), 48_000)
    rig.mixer.play_song(tmp_path / "loop.wav")
    sound = rig.listen(3.2)[500:, 0]
    assert np.abs(sound - SONG_LEVEL * tone(400, 3.2)[500:]).max() < 1e-3


def test_a_loud_master_is_brought_down_to_the_games_level(rig, tmp_path):
    soundfile.write(tmp_path / "loud.wav", tone(440, 2, level=0.99), RATE)
    rig.mixer.play_song(tmp_path / "loud.wav")
    assert 0.1 < rms(rig.listen(1)) < 0.16


def test_samples_that_are_not_numbers_never_reach_the_device(rig, tmp_path):
    soundfile.write(tmp_path / "odd.wav", np.tile([np.nan, np.inf, -1e30], 9000), RATE, "FLOAT")
    rig.mixer.play_song(tmp_path / "odd.wav")
    assert 0 < np.abs(rig.listen(0.5)).max() < 1


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such file"),
        (lambda path: path.mkdir(), "no such file"),
        (lambda path: path.touch(), "not a readable"),
        (lambda path: path.write_text("la la la\n" * 500), "not a readable"),
        (lambda path: soundfile.write(path, np.zeros(0), RATE), "empty"),
        (lambda path: soundfile.write(path, np.zeros(9), 2_000_000_000), "sample rate"),
    ],
)
def test_a_broken_song_is_reported_once_and_effects_still_play(rig, tmp_path, make, cause):
    make(tmp_path / "tune.wav")
    notices = []
    for _ in range(2):
        rig.mixer.play_song(tmp_path / "tune.wav")
        assert not rig.listen(0.1).any()
        rig.mixer.update()
        notices.append(rig.mixer.take_notice())
    assert "tune.wav" in notices[0] and cause in notices[0] and notices[1] is None
    rig.mixer.cue("confirm")
    assert rig.listen(0.1).any()


@pytest.mark.parametrize("suffix", ["wav", "flac", "ogg", "mp3"])
def test_a_file_cut_short_loops_what_is_left(rig, tmp_path, suffix):
    path = tmp_path / f"cut.{suffix}"
    soundfile.write(path, soundfile.read(theme_named("pursuit").song, 6 * RATE, 20 * RATE)[0], RATE)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    rig.mixer.play_song(path)
    assert min(rms(part) for part in np.split(rig.listen(8), 16)) > 0.02


@pytest.mark.parametrize("suffix", ["wav", "flac", "ogg", "mp3"])
@given(damage=st.lists(st.tuples(st.integers(0, 60) | st.integers(0, 9000), st.binary(max_size=9))))
def test_a_damaged_file_neither_hangs_nor_blasts(tmp_path, suffix, damage):
    path = tmp_path / f"damaged.{suffix}"
    soundfile.write(path, tone(440, 1), RATE)
    data = bytearray(path.read_bytes())
    for place, junk in damage:
        data[place : place + len(junk)] = junk
    path.write_bytes(data)
    rig = Rig()
    rig.mixer.play_song(path)
    sound = rig.listen(0.2)
    rig.mixer.close()
    assert np.abs(sound).max() < 1


def test_a_song_of_six_hours_needs_only_a_few_megabytes(rig, tmp_path):
    with soundfile.SoundFile(tmp_path / "long.flac", "w", 1000, 1) as file:
        for _ in range(6):
            file.write(np.full(3600 * 1000, 3000, np.int16))
    tracemalloc.start()
    rig.mixer.play_song(tmp_path / "long.flac", locked=True)
    for hour in range(6):
        rig.mixer.follow(hour * 3600)
        assert rig.listen(0.1)[-1].all()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20e6  # decoded whole, it would be 170 MB


def test_a_change_of_song_is_a_fade(rig, tmp_path):
    for hertz in (200, 300):
        soundfile.write(tmp_path / f"{hertz}.wav", tone(hertz, 2), RATE)
    heard = []
    for path in (tmp_path / "200.wav", tmp_path / "300.wav", None):
        rig.mixer.play_song(path)
        heard.append(rig.listen(1.01))
    assert pitch_of(heard[1][-9000:, 0]) == pytest.approx(300, abs=1)
    assert not heard[2][-9000:].any()
    assert largest_step(np.concatenate(heard)) < 0.012


def test_quick_changes_of_song_do_not_click(rig, tmp_path):
    heard = []
    for hertz in range(100, 200, 10):
        soundfile.write(tmp_path / f"{hertz}.wav", tone(hertz, 2), RATE)
        rig.mixer.play_song(tmp_path / f"{hertz}.wav")
        heard.append(rig.listen(0.07))
    assert 0 < largest_step(np.concatenate(heard)) < 0.02


def test_no_decoder_outlives_its_song(rig):
    before = decoders()
    for theme in ["deep", "glass"] * 10:
        rig.mixer.play_song(theme_named(theme).song)
    rig.mixer.close()
    rig.mixer.play_song(theme_named("deep").song)
    wait_for(lambda: decoders() <= before)
