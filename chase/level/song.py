"""Which song a level plays, and how long it lasts."""

from pathlib import Path

from chase.level.level import theme_song
from chase.level.problems import Reporter
from chase.level.units import TICK_RATE, to_ticks
from chase.level.vocabulary import DAY, Billing
from chase.tiled.budget import Budget
from chase.tiled.errors import Place
from chase.tiled.links import Links
from chase.tiled.model import Reference


def find_music(billing: Billing, map_path: Path) -> Reference | None:
    """The designer's own song, found as the map's other files are."""
    if not billing.music:
        return None
    return Links(Budget()).follow(billing.music, Place(map_path), "property")


def remedy(link: Reference) -> str:
    if link.found:
        return "That fails on Linux. Rename the file, or choose it again in Tiled."
    return "Put the file there, or choose another in Tiled."


def read_song(
    billing: Billing, music: Reference | None, report: Reporter
) -> tuple[Path | None, float]:
    """The song, and the time limit that it sets: 0 for none."""
    song = theme_song(billing.theme)
    if music:
        name = f"the music {music.path.name!r}"
        if music.found and (seconds := _length(music.found)):
            if music.fault:
                report.lack(f"{name} {music.fault}", remedy(music))
            return music.found, seconds if billing.until_song_ends else 0.0
        # The theme's song can stand in, but not when its length would change the level.
        note = report.error if billing.until_song_ends else report.lack
        if music.found:
            note(f"{name} holds no sound that can be read", "Choose a WAV, OGG, FLAC or MP3 file.")
        else:
            note(f"{name} (in {music.path.parent}) {music.fault}", remedy(music))
    elif billing.until_song_ends:
        if song and (seconds := _length(song)):
            return song, seconds
        report.error(
            f"until_song_ends needs the song of theme {billing.theme}, which is missing",
            "Install the game again, or set music.",
        )
    return song, 0.0


def _length(song: Path) -> float:
    """Seconds, in whole ticks; 0 if it cannot be read."""
    import soundfile  # slow to import, and most levels never need it

    try:
        with song.open("rb") as file:
            info = soundfile.info(file)
    except (OSError, soundfile.SoundFileError):
        return 0.0
    return to_ticks(min(info.frames / info.samplerate, DAY)) / TICK_RATE
