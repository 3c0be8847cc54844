in vec2 position;
in vec2 edge;  // distance across a ribbon from its middle, and its half width
in vec4 color;

out vec2 v_edge;
out vec4 v_color;

void main() {
    v_edge = edge;
    v_color = color;
    gl_Position = project(position);
}
