"""The leaderboard server: its site, its API and its workers. It needs the extra `server`."""
