uniform sampler2D sheet;

in vec2 v_texel;

out vec4 result;

void main() {
    result = texelFetch(sheet, ivec2(v_texel), 0);
}
