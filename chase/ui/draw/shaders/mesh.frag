in vec2 v_edge;
in vec4 v_color;

out vec4 result;

void main() {
    result = v_color * cover(abs(v_edge.x) - v_edge.y);
}
