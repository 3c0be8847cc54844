// A picture whose texels are the screen's own pixels needs no filtering, which is half the cost.

uniform sampler2D sheet;

in vec2 v_texel;
flat in vec4 v_color;

out vec4 result;

void main() {
    result = texelFetch(sheet, ivec2(v_texel + 0.5), 0) * v_color;
}
