"""The one kind of error that is shown to people as it stands."""


class ChaseError(Exception):
    """Input that cannot be used. The message names the file or place, the cause and the fix."""


class LimitError(ChaseError):
    """Input that may be sound, but would take more work than a stated limit allows."""
