"""What a map means to the game: its vocabulary, its rules and its look."""
