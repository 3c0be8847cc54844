"""Draws a frame's rectangles, letters and pictures in order, in as few calls as it can."""

import struct
from itertools import groupby
from operator import itemgetter

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Texture2D

from chase.render.camera import Viewport
from chase.render.confine import confined

# What fills a quad. FLAT and PICTURE have shaders of their own, because software rendering pays
# for every instruction at every pixel, even in a branch that is not taken.
SHAPE, LETTERS, PICTURE, FLAT = range(4)

# box: centre and half size, in pixels. turn: cosine, sine, and whether the gradient runs down.
# region: the part of a texture, or the part of a shape to draw, from 0 to 1.
# edge: corner radius, outline width, blur, and the kind of fill.
LAYOUT = "4f 3f 4f 4f 4f 4f", ["box", "turn", "region", "first", "second", "edge"]
PACKED = struct.Struct("23f")

VERTEX = """
#version 330
uniform vec2 size;
in vec4 box, region, first, second, edge;
in vec3 turn;
out vec2 local, uv;
out vec4 color;
flat out vec4 tint;
flat out vec2 extent;
flat out vec4 style;
const vec2 CORNERS[6] = vec2[](
    vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));
void main() {
    vec2 share = CORNERS[gl_VertexID % 6];
    vec2 part = mix(region.xy, region.zw, share);
    bool shape = edge.w == 0.0;
    local = ((shape ? part : share) * 2.0 - 1.0) * (box.zw + (shape ? edge.z + 1.0 : 0.0));
    // In software a shape reads the letters too, and roaming over them would miss the cache.
    uv = shape ? vec2(0.0) : part;
    color = mix(first, second, mix(share.x, share.y, turn.z));
    color.rgb /= 255.0;
    tint = color;
    extent = box.zw;
    style = edge;
    vec2 pixel = box.xy + mat2(turn.x, turn.y, -turn.y, turn.x) * local;
    gl_Position = vec4((pixel / size * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
"""
SHAPED = """
#version 330
uniform sampler2D sheet;
in vec2 local, uv;
flat in vec4 tint;
flat in vec2 extent;
flat in vec4 style;
out vec4 result;
void main() {
    result = tint;
#ifdef PICTURE
    result *= textureLod(sheet, uv, 0.0);
#else
    if (style.w == 1.0) {
        result.a *= textureLod(sheet, uv, 0.0).r;
        return;
    }
#endif
    vec2 corner = abs(local) - extent + style.x;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - style.x;
    if (style.y > 0.0) outside = abs(outside + style.y / 2.0) - style.y / 2.0;
    result.a *= 1.0 - smoothstep(-0.6 - style.z, 0.6 + style.z, outside);
}
"""
PLAIN = """
#version 330
in vec4 color;
out vec4 result;
void main() { result = color; }
"""

Quad = tuple[bytes, bool, Texture2D | None]  # its six vertices, whether it is flat, its picture


def packed(numbers: tuple[float, ...], picture: Texture2D | None = None) -> Quad:
    return PACKED.pack(*numbers) * 6, numbers[-1] == FLAT, picture


class Quads:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._shaped = ctx.program(vertex_shader=VERTEX, fragment_shader=SHAPED)
        self._plain = ctx.program(vertex_shader=VERTEX, fragment_shader=PLAIN)
        pictured = SHAPED.replace("330", "330\n#define PICTURE")
        self._pictured = ctx.program(vertex_shader=VERTEX, fragment_shader=pictured)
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
