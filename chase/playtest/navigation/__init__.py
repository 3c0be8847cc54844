"""What a pilot knows of a map before it plays: clearances, routes and timetables."""
