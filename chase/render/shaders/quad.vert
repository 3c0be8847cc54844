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
