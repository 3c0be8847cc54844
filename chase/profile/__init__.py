"""What the game keeps for a player: progress, attempts and settings."""
