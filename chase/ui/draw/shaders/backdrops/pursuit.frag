// Burnt country seen from the air: contour lines and embers.
vec3 scenery(vec2 point, vec2 place) {
    float land = clouds(point / 560.0 + 13.0);
    vec3 color = mix(deep, haze, 0.05 + 0.3 * place.y + 0.9 * land * land);
    color += vec3(0.2, 0.06, 0.0) * place.y * place.y * place.y * (0.3 + land) + vec3(0.0, 0.0, 0.04) * (1.0 - place.y);
    float level = land * 16.0;
    float slope = max(length(vec2(dFdx(level), dFdy(level))) / pixel, 0.0001);
    color += accent * 0.09 * land * cover(abs(fract(level) - 0.5) / slope - 0.55);
    return color + vec3(1.0, 0.45, 0.2) * 0.3 * specks(point, 84.0, 0.8);
}
