"""What every scene in one OpenGL context shares."""

from arcade import ArcadeContext


class Renderer:
    """Make one for each window."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
