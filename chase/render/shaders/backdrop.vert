out vec2 v_point;

void main() {
    v_point = view.xy + view.zw * corner(gl_VertexID);
    gl_Position = project(v_point);
}
