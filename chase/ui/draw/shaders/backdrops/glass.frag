// Cut glass: triangular facets, each catching the light a little differently.
vec3 scenery(vec2 point, vec2 place) {
    const float SIDE = 150.0;
    vec2 lattice = vec2(point.x - point.y * 0.57735, point.y * 1.1547) / SIDE;
    vec2 within = fract(lattice);
    float upper = step(1.0, within.x + within.y);
    vec3 facet = chance(floor(lattice) * vec2(2.0, 1.0) + vec2(upper, 0.0));
    float gleam = 0.16 * facet.x + 0.2 * dot(within - 0.5, facet.yz - 0.5);
    float light = swell(point / 480.0 + 2.0);
    vec3 color = mix(deep, haze, 0.42 - 0.25 * place.y + 0.45 * light + gleam);
    color += vec3(0.015, 0.0, 0.04) * place.x + vec3(0.0, 0.02, 0.03) * (1.0 - place.x);
    vec3 cuts = vec3(lattice, lattice.x + lattice.y) * SIDE * 0.866;
    float period = SIDE * 0.866;
    float lines = max(ruled(cuts.x, period), max(ruled(cuts.y, period), ruled(cuts.z, period)));
    return color + accent * 0.035 * lines * light;
}
