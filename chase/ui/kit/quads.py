"""Draws a frame's rectangles, letters and pictures in order, in as few calls as it can."""

import struct

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Texture2D

from chase.ui.draw.camera import Viewport
from chase.ui.draw.confine import confined

# What fills a quad. FLAT and PICTURE have shaders of their own, because software rendering pays
# for every instruction at every pixel, even in a branch that is not taken.
SHAPE, LETTERS, PICTURE, FLAT = range(4)

# box: centre and half size, in pixels. turn: cosine, sine, and whether the gradient runs down.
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
flat out vec2 extent;
flat out vec4 style;
const vec2 CORNERS[6] = vec2[](
    vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
void main() {
    float fringe = edge.w == 0.0 ? edge.z + 1.0 : 0.0;
    local = CORNERS[gl_VertexID % 6] * (box.zw + fringe);
    vec2 share = local / max(box.zw, 0.001) * 0.5 + 0.5;
    uv = mix(region.xy, region.zw, share);
    color = mix(first, second, clamp(mix(share.x, share.y, turn.z), 0.0, 1.0));
    color.rgb /= 255.0;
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
in vec4 color;
flat in vec2 extent;
flat in vec4 style;
out vec4 result;
void main() {
    result = color;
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


class Quads:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._shaped = ctx.program(vertex_shader=VERTEX, fragment_shader=SHAPED)
        self._plain = ctx.program(vertex_shader=VERTEX, fragment_shader=PLAIN)
        pictured = SHAPED.replace("330", "330\n#define PICTURE")
        self._pictured = ctx.program(vertex_shader=VERTEX, fragment_shader=pictured)
        self._buffer = ctx.buffer(reserve=PACKED.size, usage="stream")
        self._geometry = ctx.geometry([BufferDescription(self._buffer, *LAYOUT)])
        self._quads: list[tuple[float, ...]] = []
        self._runs: list[tuple[int, bool, Texture2D | None]] = []  # first quad, flat, picture

    def add(self, quad: tuple[float, ...], picture: Texture2D | None = None) -> None:
        flat = quad[-1] == FLAT
        last = self._runs[-1] if self._runs else None
        if not last or last[1] != flat or picture is not last[2]:
            self._runs.append((len(self._quads), flat, picture))
        self._quads.append(quad)

    def draw(self, viewport: Viewport, letters: Texture2D) -> None:
        if not self._quads:
            return
        ctx = self._ctx
        vertices = b"".join([PACKED.pack(*quad) * 6 for quad in self._quads])
        self._buffer.orphan(size=len(vertices))
        self._buffer.write(vertices)
        self._shaped["size"] = self._plain["size"] = self._pictured["size"] = viewport[2:]
        ends = [run[0] for run in self._runs[1:]] + [len(self._quads)]
        # The window stays opaque, which a compositor or a screenshot would otherwise reveal.
        ctx.blend_func = ctx.SRC_ALPHA, ctx.ONE_MINUS_SRC_ALPHA, ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        with confined(ctx, viewport), ctx.enabled_only(ctx.BLEND):
            for (first, flat, picture), end in zip(self._runs, ends, strict=True):
                (picture or letters).use(0)
                program = self._plain if flat else self._pictured if picture else self._shaped
                self._geometry.render(program, first=first * 6, vertices=(end - first) * 6)
        ctx.blend_func = ctx.BLEND_DEFAULT
        self._quads.clear()
        self._runs.clear()
