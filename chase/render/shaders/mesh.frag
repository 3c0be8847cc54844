in vec2 v_edge;
in vec4 v_color;

out vec4 result;

void main() {
    float gap = abs(v_edge.x) - abs(v_edge.y);
    // A negative half width asks for a glow on both sides.
    float glow = v_edge.y < 0.0 ? 0.42 * halo(gap, -2.5 * v_edge.y) : 0.0;
    result = v_color * max(cover(gap), glow);
}
