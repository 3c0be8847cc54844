"""Rebuild the sound: `python -m assets.scripts.sound [NAME...]`, from the repository's root."""

import sys
from pathlib import Path

import soundfile

from .effects import effects
from .mixing import record
from .songs import SONGS
from .synth import RATE, Signal

ASSETS = Path(__file__).resolve().parents[2]


def write_song(path: Path, sound: Signal) -> None:
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=0.55) as file:
        # The Vorbis encoder overflows its stack on one long block.
        for start in range(0, sound.shape[1], RATE):
            file.write(sound[:, start : start + RATE].T)


def main(names: list[str]) -> None:
    known = [*SONGS, "effects"]
    if unknown := set(names) - set(known):
        sys.exit(f"No such sound: {', '.join(sorted(unknown))}. Choose from {', '.join(known)}.")
    for name in names or known:
        if name == "effects":
            for effect, sound in effects().items():
                soundfile.write(ASSETS / "sounds" / f"{effect}.flac", sound, RATE, "PCM_16")
        else:
            write_song(ASSETS / "music" / f"{name}.ogg", record(SONGS[name]))
        print(name)


if __name__ == "__main__":
    main(sys.argv[1:])
