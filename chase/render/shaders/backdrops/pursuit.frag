// Burnt country at dusk: cool smoke above a line of fire, contour lines and embers. It is kept dark
// and away from red, so that missiles and spikes stand out.
vec3 scenery(vec2 point, vec2 place) {
    float land = clouds(point / 560.0 + 13.0);
    float smoke = clouds(point / vec2(380.0, 130.0) + land * 2.0);
    vec3 color = mix(deep, haze, 0.3 * land) * 0.7 + vec3(0.11, 0.055, 0.2) * (0.4 + smoke) * (1.15 - 0.4 * place.y);
    float fire = halo((1.0 - place.y) * (bounds.w - bounds.y), 520.0) * (0.2 + 1.5 * smoke);
    color += vec3(0.46, 0.2, -0.06) * fire + vec3(0.11, 0.01, 0.02) * sqrt(fire);
    float level = land * 16.0;
    float slope = max(length(vec2(dFdx(level), dFdy(level))) / pixel, 0.0001);
    color += accent * 0.1 * land * cover(abs(fract(level) - 0.5) / slope - 0.55);
    return color + vec3(1.0, 0.5, 0.2) * 0.6 * specks(point, 84.0, 0.8);
}
