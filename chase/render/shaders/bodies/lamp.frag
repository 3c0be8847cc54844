// The light that a body throws. Its radius is the light's reach.
void figure(vec2 point, vec3 color, vec3 traits) {
    glow(length(point), 1.0, color);
}
