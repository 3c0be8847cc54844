// Included in every shader. Colours are premultiplied, so a colour with no alpha adds light.

uniform vec4 view;    // left, top, width and height of what is seen, in map pixels
uniform float pixel;  // map pixels to one pixel of the screen

// What a body is doing, as `Mood` numbers it, and the colour of the lure's power.
const float COASTING = 1.0, DECOYED = 2.0, FLEEING = 3.0, ASLEEP = 4.0;
const vec3 POWER = vec3(0.93, 0.55, 1.0);

vec4 project(vec2 point) {
    return vec4(((point - view.xy) / view.zw * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

// The corner of the unit square that a vertex of a four-vertex strip stands on.
vec2 corner(int vertex) {
    return vec2(vertex & 1, vertex >> 1);
}

// How much of a screen pixel a shape covers, from the signed distance to its edge.
float cover(float gap) {
    return clamp(0.5 - gap / pixel, 0.0, 1.0);
}

// Light that falls to nothing at `reach` from an edge.
float halo(float gap, float reach) {
    float near = 1.0 - clamp(gap / reach, 0.0, 1.0);
    return near * near * near;
}
