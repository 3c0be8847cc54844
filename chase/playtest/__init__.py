"""Pilots that play any level through ordinary commands, and the search over them."""
