uniform sampler2D sheet;

in vec2 v_texel;
flat in vec4 v_limits;
flat in vec2 v_zoom;
flat in vec4 v_color;

out vec4 result;

void main() {
    // Enlarged texels stay square, as in Tiled, and blend only across one screen pixel.
    vec2 texel = clamp(v_texel, v_limits.xy, v_limits.zw);
    texel = floor(texel) + clamp((fract(texel) - 0.5) * v_zoom + 0.5, 0.0, 1.0);
    result = texture(sheet, (texel + 0.5) / vec2(textureSize(sheet, 0))) * v_color;
}
