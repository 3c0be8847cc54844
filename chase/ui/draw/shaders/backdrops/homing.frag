// A night sky with an aurora, and the range rings of a radar.
vec3 scenery(vec2 point, vec2 place) {
    float cloud = clouds(point / vec2(520.0, 300.0) + 7.0);
    vec3 color = mix(deep, haze, 0.1 + 0.6 * place.y + 0.7 * cloud * cloud);
    color += vec3(0.13, 0.04, 0.17) * place.y * place.y * (0.4 + cloud);
    // A curtain has a crisp hem, and rays that fade upward from it.
    float hem = point.y + 60.0 + 90.0 * sin(point.x / 330.0 + 0.8) + 34.0 * sin(point.x / 117.0);
    float height = 380.0 - mod(hem + 300.0, 1100.0) - 80.0;
    float slant = point.x + 0.2 * point.y;
    float rays = 0.45 + 0.35 * swell(vec2(slant / 46.0, 3.0)) + 0.2 * swell(vec2(slant / 13.0, 8.0));
    float curtain = smoothstep(-34.0, 26.0, height) * halo(height, 300.0) * rays;
    color += mix(vec3(0.02, 0.3, 0.3), vec3(0.3, 0.1, 0.6), clamp(height / 170.0, 0.0, 1.0)) * curtain * cloud * 1.5;
    color += accent * 0.025 * ruled(length(point), 160.0);
    return color + vec3(0.7, 0.8, 1.0) * (0.4 * specks(point, 46.0, 0.55) + 0.6 * specks(point, 130.0, 0.9));
}
