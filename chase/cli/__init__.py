"""The `chase` command, and its thin subcommands."""
