"""Which song a level plays, and how long it lasts."""

from contextlib import suppress
from pathlib import Path

from chase.level.problems import Reporter
from chase.level.themes import theme_named
from chase.level.units import TICK_RATE, to_ticks
from chase.level.vocabulary import DAY, LevelInfo
from chase.tiled.errors import Place
from chase.tiled.limits import Budget
from chase.tiled.links import Links
from chase.tiled.model import Reference

MOST_SAMPLES = 2**28  # decoded to measure a song: 50 minutes in stereo, which takes seconds
BLOCK = 2**15  # frames


def find_music(info: LevelInfo, map_path: Path) -> Reference | None:
    """The designer's own song, found as the map's other files are."""
    if not info.music:
        return None
    return Links(Budget()).follow(info.music, Place(map_path), "property")


def read_song(info: LevelInfo, music: Reference | None, report: Reporter) -> tuple[Path, float]:
    """The song, and the time limit that it sets: 0 for none."""
    song = theme_named(info.theme).song
    if music:
        name = f"the music {music.path.name!r}"
        if music.found and _stated_length(music.found):
            if music.fault:
                report.lack(f"{name} {music.fault}", music.fix)
            if not info.until_song_ends:
                return music.found, 0.0
            if not (seconds := _true_length(music.found)):
                report.error(
                    f"{name} misstates its length, and is past the limit of "
                    f"{MOST_SAMPLES:,} samples that the game counts",
                    "Export it again, or shorten it.",
                )
            return music.found, seconds
        # The theme's song can stand in, but not when its length would change the level.
        note = report.error if info.until_song_ends else report.lack
        if music.found:
            note(f"{name} holds no sound that can be read", "Choose a WAV, OGG, FLAC or MP3 file.")
        else:
            note(f"{name} (in {music.path.parent}) {music.fault}", music.fix)
    elif info.until_song_ends:
        if seconds := _stated_length(song):
            return song, seconds
        report.error(
            f"until_song_ends needs the song of theme {info.theme}, which is missing",
            "Install the game again, or set music.",
        )
    return song, 0.0


def _stated_length(path: Path) -> float:
    """By its header; 0 if no sound decodes."""
    # soundfile is slow to import, and most levels never need it.
    from chase.song_file import UnreadableSongError, open_song

    with suppress(UnreadableSongError):
        song = open_song(path)
        if len(next(song.blocks(0, 1), ())):
            return _seconds(song.frames, song.rate)
    return 0.0


def _true_length(path: Path) -> float:
    """Of the sound that decodes; 0 if there is too much to count."""
    from chase.song_file import UnreadableSongError, open_song

    frames, rate = 0, 1
    with suppress(UnreadableSongError):
        song = open_song(path)
        if song.exact:
            return _seconds(song.frames, song.rate)
        rate = song.rate
        for block in song.blocks(0, BLOCK):
            frames += len(block)
            if frames * song.channels > MOST_SAMPLES:
                with suppress(UnreadableSongError):
                    if len(next(song.blocks(song.frames - 1, 1), ())):  # it ends where it says
                        return _seconds(song.frames, rate)
                return 0.0
    return _seconds(frames, rate)


def _seconds(frames: int, rate: int) -> float:
    """In whole ticks, and at least one."""
    return max(to_ticks(min(frames / rate, DAY)), 1) / TICK_RATE
