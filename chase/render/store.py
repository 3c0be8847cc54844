"""Pixels laid out as the active framebuffer's are, so that copying them there is quick.

Mesa's software renderer turns a blit into a plain memory copy only when both sides have the same
byte order and row order, and that is fifteen times cheaper than any shader. A window is BGRA from
the top down, and a texture RGBA from the bottom up.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from pyglet import gl

from chase.render.renderer import Lens, Renderer, gl_name

Patch = tuple[int, int, int, int]  # left, top, width, height


class Store:
    def __init__(self, renderer: Renderer, width: int, height: int) -> None:
        ctx = renderer.ctx
        self._renderer, self.size = renderer, (width, height)
        self._top_down = ctx.active_framebuffer.is_default
        self._texture = ctx.texture(self.size, filter=(ctx.NEAREST, ctx.NEAREST))
        if self._top_down:
            self._texture.use(0)
            layout = gl.GL_RGBA, width, height, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE
            gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, *layout, None)
        self._framebuffer = ctx.framebuffer(color_attachments=[self._texture])
        # A driver may force multisampling on the window, and then refuse a blit.
        self._blits = not ctx.info.get(gl.GL_SAMPLE_BUFFERS)

    @contextmanager
    def drawing(self, left: int, top: int, lens: Lens) -> Iterator[None]:
        viewport = left, min(self._rows(top, lens.height)), lens.width, lens.height
        lens = lens._replace(top_down=self._top_down)
        with self._framebuffer.activate(), self._renderer.drawing(viewport, lens):
            yield

    def copy(self, source: Patch, x: int, y: int) -> None:
        """To the active framebuffer, with the patch's bottom left corner at (x, y)."""
        left, top, width, height = source
        lower, upper = self._rows(top, height)
        renderer = self._renderer
        if self._blits:
            corners = left, lower, left + width, upper, x, y, x + width, y + height
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, gl_name(self._framebuffer))
            gl.glBlitFramebuffer(*corners, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, gl_name(renderer.ctx.active_framebuffer))
            return
        viewport = renderer.ctx.info.get_int_tuple(gl.GL_VIEWPORT, 4)
        program = renderer.program("copy", source=(left, lower, left + width, upper))
        self._texture.use(0)
        gl.glViewport(x, y, width, height)
        renderer.flood(program)
        gl.glViewport(*viewport)

    def release(self) -> None:
        self._framebuffer.delete()
        self._texture.delete()

    def _rows(self, top: int, height: int) -> tuple[int, int]:
        """Where a patch's bottom and top edges are in the texture."""
        if self._top_down:
            return top + height, top
        return self.size[1] - top - height, self.size[1] - top
