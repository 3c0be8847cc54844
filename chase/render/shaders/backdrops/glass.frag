// Cut glass: triangular facets, each catching the light a little differently.
vec3 scenery(vec2 point, vec2 place) {
    const float SIDE = 150.0;
    vec2 lattice = vec2(point.x - point.y * 0.57735, point.y * 1.1547) / SIDE;
    vec2 within = fract(lattice);
    float upper = step(1.0, within.x + within.y);
    vec3 facet = chance(floor(lattice) * vec2(2.0, 1.0) + vec2(upper, 0.0));
    float gleam = 0.16 * facet.x + 0.2 * dot(within - 0.5, facet.yz - 0.5);
    float light = swell(point / 480.0 + 2.0);
    vec3 color = mix(deep, haze, 0.42 - 0.2 * place.y + 0.35 * light + 1.5 * gleam) * vec3(0.5, 1.15, 1.35);
    // A beam crosses the pane, and each facet splits off its own colour.
    float beam = sin((point.x + point.y * 1.3) / 420.0 + 0.9 + facet.y * 0.7);
    vec3 spectrum = mix(vec3(0.0, 0.2, 0.22), vec3(0.22, 0.09, 0.27), smoothstep(0.1, 0.9, place.x + 0.5 * (facet.z - 0.5)));
    color += spectrum * (0.3 + 0.55 * smoothstep(0.0, 1.0, beam) * (0.6 + 2.0 * gleam));
    vec3 cuts = vec3(lattice, lattice.x + lattice.y) * SIDE * 0.866;
    float period = SIDE * 0.866;
    float lines = max(ruled(cuts.x, period), max(ruled(cuts.y, period), ruled(cuts.z, period)));
    return color + accent * 0.1 * lines * light;
}
