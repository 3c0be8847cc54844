"""The shipped songs and effects, as sox measures them."""

import re
import subprocess
from functools import cache
from typing import get_args

import numpy as np
import pytest
import soundfile

from assets.scripts.sound.effects import effects
from assets.scripts.sound.harmony import parallels, pitch_class
from assets.scripts.sound.mixing import record
from assets.scripts.sound.songs import SONGS
from chase.audio.effects import FOLDER
from chase.audio.event_sounds import POWERED, effect_for
from chase.audio.mixer import Cue
from chase.audio.samples import RATE
from chase.audio.song_decoder import LOUDEST, PAGE
from chase.level.themes import THEME_NAMES, theme_named
from chase.level.vocabulary import CLASSES
from chase.sim.events import Event, EventKind
from tests.audio.rig import rms

MUSIC = sorted({theme_named(name).song for name in THEME_NAMES})
BOSSES = [name for name in SONGS if name.endswith("-boss")]
EFFECTS = sorted(FOLDER.glob("*.flac"))


@cache
def sox(path, *steps):
    command = ["sox", path, "-n", *steps, "stats"]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return {
        name: float(value) for name, value in re.findall(r"(?m)^(\S.*?) +(-inf|-?\d[.\d]*)\s", text)
    }


@pytest.mark.parametrize("path", [*MUSIC, *EFFECTS], ids=lambda path: path.name)
def test_nothing_clips_and_nothing_clicks_at_either_end(path):
    whole = sox(path)
    assert -26 < whole["Pk lev dB"] < -3
    assert abs(whole["DC offset"]) < 0.002
    assert sox(path, "trim", "0", "2s")["Pk lev dB"] < -55
    assert sox(path, "trim", "-40s")["Pk lev dB"] < -55


@pytest.mark.parametrize("song", MUSIC, ids=lambda path: path.name)
@pytest.mark.full
def test_no_click_hides_in_a_song(song):
    """No instrument sounds over 9 kHz, and a click would, at about -30 dB."""
    assert sox(song, "highpass", "17k", "highpass", "17k")["Pk lev dB"] < -55


def test_every_themes_song_has_a_score():
    assert {path.stem for path in MUSIC} == SONGS.keys()


def test_the_songs_are_alike_in_level():
    levels = [sox(song)["RMS lev dB"] for song in MUSIC]
    assert max(levels) - min(levels) < 2
    assert all(-22 < level < -18 for level in levels)


@pytest.mark.parametrize("theme", SONGS)
@pytest.mark.full
def test_the_recording_has_the_scores_length_and_notes(theme):
    song, (sound, rate) = SONGS[theme], soundfile.read(theme_named(theme).song, dtype="float32")
    assert (rate, len(sound)) == (RATE, soundfile.info(theme_named(theme).song).frames)
    assert len(sound) / RATE == pytest.approx(song.seconds(song.bars), abs=1e-4)
    assert max(rms(sound[at : at + PAGE]) for at in range(0, len(sound), PAGE)) < LOUDEST
    ends = [start for start, _ in song.changes[1:]] + [song.bars]
    for (start, chord), end in zip(song.changes, ends, strict=True):
        part = sound[round(song.seconds(start) * RATE) : round(song.seconds(end) * RATE), 0]
        assert share_of(chord.tones, part) > 0.5, f"bar {start + 1}"  # by chance, 0.25 to 0.33


def share_of(pitch_classes, sound):
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    tonal = (hertz > 110) & (hertz < 2000)
    power = np.abs(np.fft.rfft(sound))[tonal] ** 2
    classes = np.round(69 + 12 * np.log2(hertz[tonal] / 440)) % 12
    return power[np.isin(classes, pitch_classes)].sum() / power.sum()


@pytest.mark.parametrize("theme", SONGS)
def test_the_score_has_form_and_good_harmony_and_ends_at_home(theme):
    song = SONGS[theme]
    assert {"intro", "A", "B", "return", "ending"} <= {section.name for section in song.sections}
    assert song.changes[-1][1].tones[0] == pitch_class(song.scale.split()[0])
    chords = [(chord.bass, *v) for (_, chord), v in zip(song.changes, song.voicings, strict=True)]
    assert sum(map(parallels, chords, chords[1:])) == 0
    for note in song.notes():
        if note.written and note.length * song.beats > 1.01:
            assert note.pitch % 12 in song.changes[song.change_at(note.start)][1].tones, note


@pytest.mark.parametrize("theme", SONGS)
def test_the_score_lasts_60_to_90_seconds_in_a_key_that_suits_the_effects(theme):
    song = SONGS[theme]
    assert 60 <= song.seconds(song.bars) <= 90
    assert {"D", "E", "G", "A"} <= set(song.scale.split())


@pytest.mark.parametrize("boss", BOSSES)
def test_a_bosss_song_is_quicker_and_busier_than_its_worlds(boss):
    fight, world = SONGS[boss], SONGS[boss.removesuffix("-boss")]
    rates = [len(list(song.notes())) / song.seconds(song.bars) for song in (fight, world)]
    assert fight.tempo > 1.2 * world.tempo and rates[0] > 1.2 * rates[1]


def test_glass_lasts_75_seconds_and_ticks_for_the_last_15():
    path = theme_named("glass").song
    assert soundfile.info(path).frames == 75 * RATE
    hush, warning, end = (
        sox(path, "highpass", "2500", "highpass", "2500", "trim", start, "5.9")["Pk lev dB"]
        for start in ("54", "60", "67.5")
    )
    assert warning > hush + 6 and end > hush + 6
    assert (
        sox(path, "trim", "67.5", "6")["RMS lev dB"]
        > sox(path, "trim", "54", "6")["RMS lev dB"] + 5
    )


def test_every_event_and_cue_has_an_effect():
    kinds, subjects = get_args(EventKind), (*CLASSES, "lure")
    events = (Event(0, kind, 1, None, 0, 0, subject) for kind in kinds for subject in subjects)
    names = {*map(effect_for, events), *get_args(Cue), *POWERED.values()}
    assert names <= {path.stem for path in EFFECTS}


def test_what_befalls_a_rival_the_player_a_wall_and_a_fish_sounds_different():
    def effects(kind, *subjects):
        return [effect_for(Event(0, kind, 1, None, 0, 0, subject)) for subject in subjects]

    assert effects("caught", "player", "rival") == ["caught", "stolen"]
    destroyed = effects("destroyed", "player", "wall", "fish", "rival")
    assert destroyed == ["crashed", "crumbled", "popped", "destroyed"]


def test_the_first_campaigns_sound_fits_in_7_megabytes_and_the_hunts_in_12():
    hunts = {theme_named(name).song for boss in BOSSES for name in (boss, boss.split("-")[0])}
    assert sum(path.stat().st_size for path in {*MUSIC, *EFFECTS} - hunts) < 7e6
    assert sum(path.stat().st_size for path in hunts) < 12e6


@pytest.mark.full
def test_the_effects_are_what_their_script_makes():
    made = effects()
    assert set(made) == {path.stem for path in EFFECTS}
    for path in EFFECTS:
        sound, rate = soundfile.read(path)
        assert rate == RATE
        np.testing.assert_allclose(sound, made[path.stem], atol=1e-3, err_msg=path.name)


@pytest.mark.full
@pytest.mark.parametrize("theme", SONGS)
def test_the_songs_are_what_their_scores_make(theme):
    made = record(SONGS[theme]).T
    assert rms(soundfile.read(theme_named(theme).song)[0] - made) < 0.1 * rms(made)
