"""From mouse, keys and pads to actions, and from actions to one command a tick."""
