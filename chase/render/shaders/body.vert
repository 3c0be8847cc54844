in vec4 pose;    // position and heading
in vec4 traits;  // radius, then three numbers whose meaning is the figure's own
in vec4 color;   // then its own phase in the beat

uniform vec4 extent;  // the figure's back, left, front and right, in radii
uniform float clock;
uniform bool wedge;  // it fits one triangle, from both back corners to the middle of the front

out vec2 v_point;
flat out vec3 v_motion;
flat out vec4 v_traits;
flat out vec3 v_color;

void main() {
    int vertex = wedge ? gl_VertexID % 3 : gl_VertexID;
    vec2 margin = vec2(pixel / traits.x);
    v_point = mix(extent.xy - margin, extent.zw + margin, corner(vertex));
    if (wedge && vertex == 1) v_point = vec2(extent.z + 3.0 * margin.x, 0.0);
    v_traits = traits;
    v_color = color.rgb;
    v_motion = vec3(pose.zw, sin(clock + color.a));
    vec2 turned = pose.zw * v_point.x + vec2(-pose.w, pose.z) * v_point.y;
    gl_Position = project(pose.xy + turned * traits.x);
}
