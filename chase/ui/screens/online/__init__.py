"""The screens, and the parts of screens, that show a leaderboard server."""
