"""Draws a frame's rectangles, letters and pictures in order, in as few calls as it can."""

import struct
from itertools import groupby
from operator import itemgetter

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Program, Texture2D

from chase.render.camera import Viewport
from chase.render.confine import confined
from chase.render.shaders import shader

# What fills a quad. FLAT and PICTURE have shaders of their own, because software rendering pays
# for every instruction at every pixel, even in a branch that is not taken.
SHAPE, LETTERS, PICTURE, FLAT = range(4)

# box: centre and half size, in pixels. turn: cosine, sine, and whether the gradient runs down.
# region: the part of a texture, or the part of a shape to draw, from 0 to 1.
# edge: corner radius, outline width, blur, and the kind of fill.
LAYOUT = "4f 3f 4f 4f 4f 4f", ["box", "turn", "region", "first", "second", "edge"]
PACKED = struct.Struct("23f")


Quad = tuple[bytes, bool, Texture2D | None]  # its six vertices, whether it is flat, its picture


def packed(numbers: tuple[float, ...], picture: Texture2D | None = None) -> Quad:
    return PACKED.pack(*numbers) * 6, numbers[-1] == FLAT, picture


def _program(ctx: ArcadeContext, fill: str, defines: str = "") -> Program:
    head = f"#version 330\n{defines}"
    return ctx.program(
        vertex_shader=head + shader("quad.vert"), fragment_shader=head + shader(f"{fill}.frag")
    )


class Quads:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._shaped, self._plain = _program(ctx, "quad"), _program(ctx, "flat")
        self._pictured = _program(ctx, "quad", "#define PICTURE\n")
        self._buffer = ctx.buffer(reserve=PACKED.size, usage="stream")
        self._geometry = ctx.geometry([BufferDescription(self._buffer, *LAYOUT)])
        self._size = 0, 0

    def draw(self, quads: list[Quad], viewport: Viewport, letters: Texture2D) -> None:
        if not quads:
            return
        ctx = self._ctx
        vertices = b"".join([quad[0] for quad in quads])
        self._buffer.orphan(size=len(vertices))
        self._buffer.write(vertices)
        if self._size != viewport[2:]:
            self._size = viewport[2:]
            self._shaped["size"] = self._plain["size"] = self._pictured["size"] = self._size
        # The window stays opaque, which a compositor or a screenshot would otherwise reveal.
        ctx.blend_func = ctx.SRC_ALPHA, ctx.ONE_MINUS_SRC_ALPHA, ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        with confined(ctx, viewport), ctx.enabled_only(ctx.BLEND):
            first = 0
            for (flat, picture), run in groupby(quads, key=itemgetter(1, 2)):
                count = 6 * len(list(run))
                (picture or letters).use(0)
                program = self._plain if flat else self._pictured if picture else self._shaped
                self._geometry.render(program, first=first, vertices=count)
                first += count
        ctx.blend_func = ctx.BLEND_DEFAULT
