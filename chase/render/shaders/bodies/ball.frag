// Traits: whether it is square; its build; and whether it is free, tamed or locked.
const float LIGHT = 1.0, HEAVY = 2.0, FIRED = 3.0;
const float TAMED = 1.0, LOCKED = 2.0;

float padlock(vec2 point) {
    float shackle = abs(segment(point, vec2(0, -0.2), vec2(0, 0.1)) - 0.2) - 0.055;
    return min(box(point - vec2(0, 0.17), vec2(0.28, 0.18)) - 0.06, shackle);
}

float tick(vec2 point) {
    vec2 heel = vec2(-0.1, 0.3);
    return min(segment(point, vec2(-0.4, 0), heel), segment(point, heel, vec2(0.42, -0.3))) - 0.09;
}

float hexagon(vec2 point) {
    point = abs(point);
    return max(point.y, dot(point, vec2(0.866, 0.5)));
}

void figure(vec2 point, vec3 color, vec3 traits) {
    float gap = traits.x > 0.0 ? box(point, vec2(0.86)) - 0.14 : length(point) - 1.0;
    float build = traits.y, state = traits.z;
    vec3 bright = mix(color, WHITE, 0.55);
    float lit = 1.0 - length(point + vec2(0.35, 0.45)) / 1.9;
    glow(gap, 0.6, color * (state == LOCKED ? 0.12 : 0.32));
    if (state == LOCKED) {
        // Flat and dark, since everything now passes over it.
        fill(gap, mix(NIGHT, color, 0.24));
        fill(padlock(point), bright);
    } else if (build == LIGHT) {
        result = mix(result, vec4(color, 1.0) * (0.1 + 0.45 * halo(-gap, 0.6)), cover(gap * v_traits.x));
        fill(max(abs(gap + 0.32) - 0.05, max(point.x, point.y) + 0.2), bright);
    } else if (build == HEAVY) {
        fill(gap, color * (0.4 + 0.55 * lit));
        fill(hexagon(point) - 0.6, mix(NIGHT, color, 0.2));
        rim(hexagon(point) - 0.36, v_traits.x * 0.12, color * 0.8);
    } else {
        fill(gap, color * (0.42 + 0.62 * lit) + 0.3 * halo(1.0 - lit, 0.5));
        if (traits.x > 0.0) rim(box(point, vec2(0.44)) - 0.06, 2.0, color * 0.35);
    }
    if (build == FIRED) {
        rim(length(point) - 0.42, v_traits.x * 0.09, color * 0.25);
        fill(length(point) - 0.13, color * 0.25);
    }
    rim(gap, 1.6, state == LOCKED ? color : bright);
    if (state > 0.0) rim(gap - 0.22, 2.0, state == LOCKED ? color * 0.6 : bright);
    if (state == TAMED) fill(tick(point), build == 0.0 ? color * 0.14 : WHITE);
}
