uniform vec4 source;  // left, bottom, right and top in the sheet, in texels

out vec2 v_texel;

void main() {
    vec2 at = corner(gl_VertexID);
    v_texel = mix(source.xy, source.zw, at);
    gl_Position = vec4(at * 2.0 - 1.0, 0.0, 1.0);
}
