in vec4 pose;    // position and heading
in vec4 traits;  // radius, then three numbers whose meaning is the figure's own
in vec4 color;   // then its own phase in the beat
in vec3 status;  // its mood, its tag's mark from 1, and how white-hot it is

uniform vec4 extent;  // the figure's back, left, front and right, in radii
uniform float clock;
uniform bool wedge;  // it fits one triangle, from both back corners to the middle of the front

out vec2 v_point;
flat out vec3 v_motion;
flat out vec4 v_traits;
flat out vec3 v_color;
flat out vec3 v_status;

void main() {
    int vertex = wedge ? gl_VertexID % 3 : gl_VertexID;
    vec2 margin = vec2(pixel / traits.x);
    v_point = mix(extent.xy - margin, extent.zw + margin, corner(vertex));
    if (wedge && vertex == 1) v_point = vec2(extent.z + 3.0 * margin.x, 0.0);
    v_traits = traits;
    v_status = status;
    float mood = status.x, beat = sin(clock + color.a);
    v_color = color.rgb;
    if (mood == COASTING) beat = 0.0;
    if (mood == FLEEING) beat = 1.4 * sin(2.0 * clock + color.a);
    if (mood == ASLEEP) beat = color.a < 3.14 ? 1.7 : -1.7;
    // A tag's colour has a meaning, so it is kept.
    if (mood == ASLEEP) v_color = mix(v_color, vec3(0.62, 0.68, 0.85), status.y > 0.0 ? 0.25 : 0.65);
    if (mood == DECOYED && status.y == 0.0) v_color = mix(v_color, POWER, 0.6);
    v_motion = vec3(pose.zw, beat);
    vec2 turned = pose.zw * v_point.x + vec2(-pose.w, pose.z) * v_point.y;
    gl_Position = project(pose.xy + turned * traits.x);
}
