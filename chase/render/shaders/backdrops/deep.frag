// Shafts of light from a surface far above, and the net of ripples that they carry down.
vec3 scenery(vec2 point, vec2 place) {
    float height = clamp(1.0 - place.y, 0.0, 1.0);
    float slant = point.x + point.y * 0.38;
    float shafts = 0.65 * swell(vec2(slant / 120.0, 3.0)) + 0.35 * swell(vec2(slant / 41.0, 9.0));
    float murk = clouds(point / 330.0);
    vec3 color = mix(deep, haze, 0.3 + 0.45 * height + 0.4 * murk);
    color += mix(accent, vec3(0.3, 0.7, 1.0), 0.6) * (0.05 + 0.5 * shafts * shafts * shafts) * height * height;
    color += vec3(0.0, 0.02, 0.09) * (1.0 - 0.5 * height);
    float ripples = halo(abs(swell(point / vec2(110.0, 60.0) + murk * 5.0) - 0.5), 0.16);
    return color + accent * (0.05 * ripples * height + 0.14 * specks(point, 60.0, 0.7));
}
