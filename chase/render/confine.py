"""Keeps drawing inside a viewport. It is apart because the menu's first frame needs no numpy."""

from collections.abc import Iterator
from contextlib import contextmanager

from arcade import ArcadeContext
from pyglet import gl

from chase.render.camera import Viewport


@contextmanager
def confined(ctx: ArcadeContext, viewport: Viewport) -> Iterator[None]:
    """Draw only in these true pixels. arcade's own setter would scale them on a dense screen."""
    gl.glViewport(*viewport)
    gl.glScissor(*viewport)
    try:
        yield
    finally:
        ctx.active_framebuffer.use(force=True)
