"""The `chase` command, one thin module for each subcommand."""
