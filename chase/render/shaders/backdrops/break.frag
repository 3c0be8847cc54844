// Baize under a lamp, with a diamond weave.
vec3 scenery(vec2 point, vec2 place) {
    float lamp = 1.0 - smoothstep(0.0, 0.85, length(place - 0.5));
    float nap = 0.07 * swell(point / 2.3) + 0.14 * clouds(point / 240.0);
    vec3 color = mix(deep, haze, 0.6 + 0.55 * lamp + nap) + vec3(0.0, 0.14, 0.1) * lamp;
    vec2 bias = vec2(point.x + point.y, point.x - point.y) * 0.7071;
    return color + haze * 0.13 * max(ruled(bias.x, 56.57), ruled(bias.y, 56.57));
}
