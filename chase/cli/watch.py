"""`chase watch`"""

from chase.cli.parameters import Maps, ReplayFile


def watch(replay: ReplayFile, maps: Maps = None) -> None:
    """Watch a replay, with pause, seek, speed and its inputs."""
    from chase.replay.art import art_for
    from chase.replay.storage import read_replay
    from chase.ui.screens.viewer.start import open_viewer

    played = read_replay(replay)
    open_viewer(played, replay, list(art_for(maps or [], played).values()))
