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
