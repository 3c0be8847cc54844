// What all bodies share. A figure's file supplies `figure`, which works in radii with x ahead.

in vec2 v_point;
flat in vec4 v_traits;
flat in vec3 v_color;
flat in vec3 v_status;
flat in vec3 v_motion;  // its heading, then a beat from -1 to 1

out vec4 result;

const vec3 WHITE = vec3(1.0);
const vec3 NIGHT = vec3(0.02, 0.03, 0.07);

void figure(vec2 point, vec3 color, vec3 traits);

float hollow = 0.0;  // how much of a shape's inside is left out, for a body that is not chasing

// How much paint a shape lays on this pixel.
float paint(float gap) {
    gap *= v_traits.x;
    return cover(gap) * (1.0 - hollow * cover(gap + 1.3));
}

// Paint over what is there, wherever the signed distance `gap` is negative.
void fill(float gap, vec3 color) {
    result = mix(result, vec4(color, 1.0), paint(gap));
}

// A line `width` map pixels wide, just inside an edge.
void rim(float gap, float width, vec3 color) {
    float middle = width / 2.0 / v_traits.x;
    fill(abs(gap + middle) - middle, color);
}

void glow(float gap, float reach, vec3 color) {
    result.rgb += color * halo(gap, reach) * (1.0 - hollow);
}

float segment(vec2 point, vec2 from, vec2 to) {
    vec2 along = to - from;
    point -= from;
    return length(point - along * clamp(dot(point, along) / dot(along, along), 0.0, 1.0));
}

float box(vec2 point, vec2 reach) {
    vec2 beyond = abs(point) - reach;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}

// A thorn that is `width` wide at its root.
float thorn(vec2 point, vec2 root, vec2 tip, float width) {
    vec2 along = tip - root;
    float share = clamp(dot(point - root, along) / dot(along, along), 0.0, 1.0);
    return length(point - root - along * share) - width * (1.0 - share);
}

// Nearly the distance to an ellipse.
float oval(vec2 point, vec2 middle, vec2 radii) {
    vec2 scaled = (point - middle) / radii + 1e-5;
    return (length(scaled) - 1.0) * length(scaled) / length(scaled / radii);
}

// The distance to the nearest multiple of `period`.
float every(float value, float period) {
    return abs(fract(value / period + 0.5) - 0.5) * period;
}

// The point as seen from a part that is swung toward +y by `angle`, about a hinge.
vec2 swung(vec2 point, vec2 hinge, float angle) {
    point -= hinge;
    return point * cos(angle) + vec2(point.y, -point.x) * sin(angle);
}

// A dark part with a lit edge, which is bolder on a large body.
void plate(float gap, vec3 color, vec3 edge) {
    fill(gap, color);
    rim(gap, 1.2 + v_traits.x / 60.0, edge);
}

// Folds one side of a polygon into `state`: the least distance so far, negated at each crossing.
void side(vec2 point, vec2 from, vec2 to, inout vec2 state) {
    state.x = min(state.x, segment(point, from, to));
    float crossing = from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y);
    if ((from.y > point.y) != (to.y > point.y) && point.x < crossing) state.y = -state.y;
}

// An outline that is the same on both sides, given for one of them from nose to tail.
float hull(vec2 point, vec2 a, vec2 b, vec2 c, vec2 d, vec2 e) {
    point.y = abs(point.y);
    vec2 state = vec2(9.0, 1.0);
    side(point, a, b, state);
    side(point, b, c, state);
    side(point, c, d, state);
    side(point, d, e, state);
    return state.x * state.y;
}

// An engine's flame, from `nozzle` backward.
void flame(vec2 point, float nozzle, float reach, vec3 color) {
    float along = clamp((nozzle - point.x) / reach, 0.0, 1.0);
    float gap = length(point - vec2(nozzle - along * reach, 0.0));
    glow(gap, 0.7 - 0.45 * along, color * (1.0 - along * along) * 1.5);
    glow(gap, 0.36, WHITE * (1.0 - along));
}

void main() {
    result = vec4(0.0);
    figure(v_point, v_color, v_traits.yzw);
}
