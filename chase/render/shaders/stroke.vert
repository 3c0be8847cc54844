in vec4 ends;
in vec4 girth;  // radius, half width at each end, and blur
in vec3 arc;    // start and sweep in turns, and the number of dashes
in vec4 color;

out vec2 v_point;
flat out float v_span;
flat out vec4 v_girth;
flat out vec3 v_arc;
flat out vec4 v_color;

void main() {
    v_span = distance(ends.xy, ends.zw);
    vec2 along = v_span > 0.001 ? (ends.zw - ends.xy) / v_span : vec2(1.0, 0.0);
    float reach = girth.x + max(girth.y, girth.z) + girth.w + pixel;
    v_point = mix(vec2(-reach), vec2(v_span + reach, reach), corner(gl_VertexID));
    v_girth = girth;
    v_arc = arc;
    v_color = color;
    gl_Position = project(ends.xy + along * v_point.x + vec2(-along.y, along.x) * v_point.y);
}
