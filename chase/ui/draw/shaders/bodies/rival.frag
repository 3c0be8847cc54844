// Dark, with wings swept forward like pincers. Traits: thrust.
void figure(vec2 point, vec3 color, vec3 traits) {
    float wings = hull(point, vec2(0.05, 0), vec2(-0.05, 0.6), vec2(0.85, 1.05), vec2(-0.55, 0.92), vec2(-0.95, 0));
    float body = hull(point, vec2(1.35, 0), vec2(0.5, 0.24), vec2(-0.1, 0.36), vec2(-0.6, 0.2), vec2(-0.8, 0));
    glow(min(wings, body), 1.1, color * 0.45);
    flame(point, -0.9, 0.4 + 1.3 * traits.x, color);
    fill(wings - 0.04, mix(NIGHT, color, 0.38));
    rim(wings - 0.04, 1.5, color);
    fill(body - 0.02, mix(color, WHITE, point.y < 0.0 ? 0.55 : 0.15));
}
