// The last of a sunset under an aurora, and the range rings of a radar.

// A curtain has a crisp hem, and rays that fade upward from it.
vec3 aurora(vec2 point, float seed) {
    float hem = point.y + 60.0 + 90.0 * sin(point.x / 330.0 + seed) + 34.0 * sin(point.x / 117.0);
    float height = 300.0 - mod(hem + 300.0, 760.0);
    float slant = point.x + 0.2 * point.y;
    float rays = 0.35 + 0.4 * swell(vec2(slant / 46.0, seed)) + 0.25 * swell(vec2(slant / 13.0, 8.0));
    float curtain = smoothstep(-34.0, 26.0, height) * halo(height, 300.0) * rays;
    return mix(vec3(0.02, 0.38, 0.28), vec3(0.3, 0.1, 0.6), clamp(height / 170.0, 0.0, 1.0)) * curtain;
}

vec3 scenery(vec2 point, vec2 place) {
    float cloud = clouds(point / vec2(520.0, 300.0) + 7.0);
    vec3 color = mix(deep, haze, 0.36 + 0.36 * place.y + 0.6 * cloud * cloud) + vec3(0.0, 0.0, 0.025);
    // Streaks of cloud catch the light from below the horizon.
    float streaks = clouds(point / vec2(420.0, 46.0) + 3.0);
    float dusk = halo((1.0 - place.y) * (bounds.w - bounds.y) - 70.0, 560.0);
    color += vec3(0.23, 0.07, 0.17) * dusk * (0.45 + 0.9 * streaks) + vec3(0.05, 0.0, 0.04) * place.y;
    color += aurora(point, 0.8) * (0.35 + cloud) + aurora(point * 1.3 + vec2(900.0, 190.0), 2.0) * 0.35;
    color += accent * 0.025 * ruled(length(point), 160.0);
    float stars = 0.4 * specks(point, 46.0, 0.55) + 0.6 * specks(point, 130.0, 0.9);
    return color + vec3(0.7, 0.8, 1.0) * stars * (1.0 - dusk);
}
