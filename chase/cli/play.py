"""`chase play`"""

from chase.cli.parameters import Ghost, LevelName


def play(level: LevelName, ghost: Ghost = None) -> None:
    """Play one level, and reload it whenever its files are saved."""
    from chase.packs.catalogue import find_level
    from chase.ui.start import open_level

    open_level(find_level(level), ghost)
