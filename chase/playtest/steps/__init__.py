"""Plans of steps: what they name, what they are for, and how one is flown."""
