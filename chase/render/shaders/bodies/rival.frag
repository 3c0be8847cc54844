// Dark wings on a pale body. Traits: thrust; and which wings, so that no two differ only in tint.
// The saucer is last, because from afar it is the most like quarry.
const float SWEPT = 1.0, CRESCENT = 2.0, BOOMS = 3.0, SAUCER = 4.0;

float wings(vec2 point, float build) {
    vec2 side = vec2(point.x, abs(point.y));
    if (build == SAUCER) return abs(length(point) - 0.78) - 0.24;
    if (build == SWEPT) {
        float canard = segment(side, vec2(0.75, 0), vec2(0.45, 0.5)) - 0.1;
        return min(canard, segment(side, vec2(0), vec2(-1.0, 0.95)) - 0.27 + 0.15 * min(side.y, 1.1));
    }
    if (build == BOOMS) {
        float spar = box(point + vec2(0.35, 0), vec2(0.16, 0.8));
        return min(spar, segment(side, vec2(-0.8, 0.82), vec2(0.75, 0.82)) - 0.19 + 0.11 * point.x);
    }
    if (build == CRESCENT) {
        float head = max(length(point + vec2(0.1, 0)) - 1.2, 1.25 - length(point + vec2(0.85, 0)));
        return min(max(head, -0.25 - point.x), box(point + vec2(0.75, 0), vec2(0.08, 0.4)) - 0.06);
    }
    // Swept forward like pincers.
    return hull(point, vec2(0.05, 0), vec2(-0.05, 0.6), vec2(0.85, 1.05), vec2(-0.55, 0.92), vec2(-0.95, 0)) - 0.04;
}

void figure(vec2 point, vec3 color, vec3 traits) {
    float wing = wings(point, traits.y);
    float body = hull(point, vec2(1.35, 0), vec2(0.5, 0.24), vec2(-0.1, 0.36), vec2(-0.6, 0.2), vec2(-0.8, 0));
    glow(min(wing, body), 0.8, color * 0.4);
    flame(point, -0.9, 0.4 + 1.3 * traits.x, color);
    fill(wing, mix(NIGHT, color, 0.5));
    rim(wing, 1.5, mix(color, WHITE, 0.15));
    fill(body - 0.02, mix(color, WHITE, point.y < 0.0 ? 0.55 : 0.15));
}
