"""The built folder's `play-chase`, which opens no console."""

from multiprocessing import freeze_support

from chase.cli.app import main

freeze_support()
main(console=False)
