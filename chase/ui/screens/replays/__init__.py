"""Looking back: the replay library, and each category's history."""
