// The points at `radius` from a segment: a line when the radius is 0, a ring when the length is.

in vec2 v_point;
flat in float v_span;
flat in vec4 v_girth;
flat in vec3 v_arc;
flat in vec4 v_color;

out vec4 result;

const float TAU = 6.2831853;

void main() {
    float along = clamp(v_point.x, 0.0, v_span);
    float width = mix(v_girth.y, v_girth.z, along / max(v_span, 0.001));
    float gap = abs(length(v_point - vec2(along, 0.0)) - v_girth.x) - width;
    if (v_arc.y < 1.0) {
        // Clockwise from the top, measured from the middle of the nearest dash.
        float turn = (atan(v_point.x, -v_point.y) / TAU - v_arc.x) * v_arc.z - v_arc.y / 2.0;
        float beyond = abs(turn - round(turn)) - v_arc.y / 2.0;
        gap = max(gap, beyond / v_arc.z * TAU * v_girth.x);
    }
    result = v_color * (v_girth.w > 0.0 ? halo(gap, v_girth.w) : cover(gap));
}
