"""One pilot for each way to play: luring, shooting, batting and taming."""
