"""What every scene in one OpenGL context shares: the shaders, and the calls that draw with them."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, cast

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Buffer, BufferDescription, Framebuffer, Program, Texture2D
from pyglet import gl

from chase.level.shapes import Box
from chase.render.camera import Viewport
from chase.render.captions import Captions
from chase.render.confine import confined
from chase.render.meshes import Floats
from chase.render.shaders import shader
from chase.render.sketch import Sketch

# A row of each kind of array. It is one quad, except in a mesh, where it is one vertex.
LAYOUTS = {
    "mesh": ("2f 2f 4f", ["position", "edge", "color"]),
    "stroke": ("4f 4f 3f 4f", ["ends", "girth", "arc", "color"]),
    "picture": ("2f 4f 4f 4f", ["origin", "sides", "source", "color"]),
    "body": ("4f 4f 4f 3f", ["pose", "traits", "color", "status"]),
}
LAYOUTS["exact"] = LAYOUTS["picture"]
MOST_REPEATED = 5000  # rows; a larger crowd is past 60 frames a second in software either way
VERTEX_SHADERS = {"exact": "picture"}  # where a kind has none of its own
# Tiled's blend modes that a blend function can give. The rest are drawn as normal.
BLENDS = {
    "normal": (gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA),
    "add": (gl.GL_ONE, gl.GL_ONE),
    "multiply": (gl.GL_DST_COLOR, gl.GL_ONE_MINUS_SRC_ALPHA),
    "screen": (gl.GL_ONE, gl.GL_ONE_MINUS_SRC_COLOR),
}


class Lens(NamedTuple):
    """A rectangle of whole screen pixels, counted from the map's origin, and their size."""

    left: int
    top: int
    width: int
    height: int
    scale: float  # screen pixels to one map pixel
    top_down: bool = False  # the first row of pixels is the top one, which is not OpenGL's way

    @classmethod
    def over(cls, box: Box, scale: float) -> "Lens":
        """The least that sees all of a box."""
        left, top = math.floor(box[0] * scale), math.floor(box[1] * scale)
        right, bottom = math.floor(box[2] * scale) + 1, math.floor(box[3] * scale) + 1
        return cls(left, top, right - left, bottom - top, scale)

    @property
    def box(self) -> Box:
        left, top, width, height, scale, _ = self
        return left / scale, top / scale, (left + width) / scale, (top + height) / scale


def gl_name(resource: Buffer | Framebuffer) -> Any:
    """OpenGL's number for it, which arcade declares only on its OpenGL subclasses."""
    return cast(Any, resource).glo


class Renderer:
    """Make one for each window. Shaders are compiled when they are first needed."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self.lens = Lens(0, 0, 1, 1, 1.0)
        self.calls = 0  # draw calls so far
        self._captions = Captions(ctx)
        self._programs: dict[tuple[str, str], Program] = {}
        self._uniforms: dict[tuple[Program, str], object] = {}  # as last set
        self._buffers = {
            kind: ctx.buffer(reserve=_row_bytes(kind), usage="stream") for kind in LAYOUTS
        }
        self._geometries = {
            kind: ctx.geometry(
                [BufferDescription(buffer, *LAYOUTS[kind], instanced=kind != "mesh")]
            )
            for kind, buffer in self._buffers.items()
        }
        self._wedges = ctx.geometry([BufferDescription(self._buffers["body"], *LAYOUTS["body"])])
        self._bare = ctx.geometry()
        self.in_software = "llvmpipe" in ctx.info.RENDERER

    @contextmanager
    def drawing(self, viewport: Viewport, lens: Lens) -> Iterator[None]:
        """Show what the lens sees in a viewport of the active framebuffer."""
        self.lens = lens
        with confined(self.ctx, viewport), self.ctx.enabled_only(self.ctx.BLEND):
            self._blend("normal")
            try:
                yield
            finally:
                self.ctx.blend_func = self.ctx.BLEND_DEFAULT

    @contextmanager
    def clipped(self, viewport: Viewport, box: Box) -> Iterator[None]:
        """While drawing in this viewport, touch nothing outside a box of the map."""
        lens = self.lens
        left, right = (min(max(round(x * lens.scale) - lens.left, 0), lens.width) for x in box[::2])
        top, bottom = (
            min(max(round(y * lens.scale) - lens.top, 0), lens.height) for y in box[1::2]
        )
        gl.glScissor(
            viewport[0] + left, viewport[1] + lens.height - bottom, right - left, bottom - top
        )
        yield
        gl.glScissor(*viewport)

    def program(self, kind: str, variant: str = "", **uniforms: Any) -> Program:
        """A pair of shaders, with a variant's GLSL added to the fragment shader.

        It is given the lens, and those of these uniforms that it uses.
        """
        program = self._programs.get((kind, variant))
        if program is None:
            program = self._programs[kind, variant] = self.ctx.program(
                vertex_shader=_source(f"{VERTEX_SHADERS.get(kind, kind)}.vert"),
                fragment_shader=_source(f"{kind}.frag") + variant,
            )
        left, top, width, height, scale, top_down = self.lens
        if top_down:
            top, height = top + height, -height
        view = left / scale, top / scale, width / scale, height / scale
        for name, value in {"view": view, "pixel": 1 / scale, **uniforms}.items():
            if self._uniforms.get((program, name)) != value:
                self._uniforms[program, name] = value
                program.set_uniform_safe(name, value)
        return program

    def flood(self, program: Program) -> None:
        """Replace every pixel of the viewport."""
        gl.glDisable(gl.GL_BLEND)
        self._bare.render(program, mode=self.ctx.TRIANGLE_STRIP, vertices=4)
        gl.glEnable(gl.GL_BLEND)
        self.calls += 1

    def warm_up(self, figures: Iterable[str]) -> None:
        """Draw nothing with each shader. Drivers compile on first use, and play must not stall."""
        self._captions.texture.use(0)
        plain = [(kind, "") for kind in LAYOUTS if kind != "body"]
        for kind, variant in plain + [("body", figure) for figure in figures]:
            rows = np.ones((3, _row_bytes(kind) // 4), np.float32)
            rows[:, :2] = -1e7
            if kind == "stroke":
                rows[:, 2:4] = -1e7
            self.rows(kind, rows, variant)

    def paint(self, sketch: Sketch) -> None:
        self.rows("mesh", sketch.mesh())
        self.rows("stroke", sketch.strokes())
        if sketch.labels:
            quads = self._captions.quads(sketch.labels, self.lens.scale)
            self.pictures(self._captions.texture, quads, exact=True)

    def pictures(
        self, sheet: Texture2D, quads: Floats, blend: str = "normal", *, exact: bool = False
    ) -> None:
        """`exact` promises that each texel falls on one whole pixel of the screen."""
        sheet.use(0)
        if blend != "normal":
            self._blend(blend)
        self.rows("exact" if exact else "picture", quads)
        if blend != "normal":
            self._blend("normal")

    def rows(
        self, kind: str, rows: Floats, variant: str = "", corners: int = 4, **uniforms: Any
    ) -> None:
        """Draw an array laid out as in LAYOUTS, in one call."""
        if not len(rows):
            return
        buffer, geometry = self._buffers[kind], self._geometries[kind]
        instanced = kind != "mesh"
        if corners == 3 and self.in_software and len(rows) <= MOST_REPEATED:
            # Mesa starts each instance afresh, which costs more than three copies of its row.
            rows, geometry, instanced = np.repeat(rows, 3, axis=0), self._wedges, False
        rows = np.ascontiguousarray(rows, np.float32)
        # One call, with no copy in between; arcade's `orphan` and `write` make four and a copy.
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, gl_name(buffer))
        gl.glBufferData(gl.GL_ARRAY_BUFFER, rows.nbytes, rows.ctypes.data, gl.GL_STREAM_DRAW)
        program = self.program(kind, variant, **uniforms)
        if instanced:
            strip = self.ctx.TRIANGLE_STRIP
            geometry.render(program, mode=strip, vertices=corners, instances=len(rows))
        else:
            geometry.render(program, mode=self.ctx.TRIANGLES, vertices=len(rows))
        self.calls += 1
        if self.in_software:
            # Mesa's threads then fill these pixels while Python works out the next ones.
            gl.glFlush()

    def _blend(self, mode: str) -> None:
        # In every mode alpha builds up as paint does, so the window stays opaque.
        self.ctx.blend_func = *BLENDS.get(mode, BLENDS["normal"]), *BLENDS["normal"]


def _source(name: str) -> str:
    return "\n".join(["#version 330", shader("view.glsl"), shader(name)])


def _row_bytes(kind: str) -> int:
    return sum(4 * int(part[0]) for part in LAYOUTS[kind][0].split())
