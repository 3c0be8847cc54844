uniform vec4 source;  // left, bottom, right and top in the sheet, from 0 to 1

out vec2 v_place;

void main() {
    vec2 at = corner(gl_VertexID);
    v_place = mix(source.xy, source.zw, at);
    gl_Position = vec4(at * 2.0 - 1.0, 0.0, 1.0);
}
