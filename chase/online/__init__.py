"""The client of a leaderboard server, and the API that the two share."""
