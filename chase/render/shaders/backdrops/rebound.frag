// The glow of an arcade cabinet, ruled so that angles can be judged.
vec3 scenery(vec2 point, vec2 place) {
    float glow = swell(point / 520.0 + 4.0);
    vec3 color = mix(deep, haze, 0.15 + 0.45 * place.y + 0.45 * glow);
    color += vec3(0.17, 0.04, 0.09) * place.y * place.y * place.y + vec3(0.0, 0.03, 0.13) * (1.0 - place.y);
    vec2 grid = v_point - bounds.xy;
    vec2 gap = abs(fract(grid / 80.0 + 0.5) - 0.5) * 80.0;
    float lines = cover(min(gap.x, gap.y) - 0.5);
    return color + haze * lines * (0.22 + 0.7 * cover(max(gap.x, gap.y) - 4.0));
}
