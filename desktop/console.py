"""The built folder's `chase`, for the commands."""

from multiprocessing import freeze_support

from chase.cli.app import main

freeze_support()
main()
