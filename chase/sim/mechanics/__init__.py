"""The game's rules, one file for each. Any of them works with any other."""
