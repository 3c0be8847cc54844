// A bright folded dart. Traits: thrust.
void figure(vec2 point, vec3 color, vec3 traits) {
    float gap = hull(point, vec2(1.5, 0), vec2(0.2, 0.45), vec2(-0.95, 1.1), vec2(-0.68, 0.34), vec2(-0.45, 0)) - 0.04;
    glow(gap, 1.2, color * 0.5);
    flame(point, -0.6, 0.5 + (1.7 + 0.15 * v_motion.z) * traits.x, color);
    float keel = abs(point.y) - 0.2 * (1.5 - point.x) * 0.8;
    fill(gap, color * (point.y < 0.0 ? 0.95 : 0.62));
    fill(max(gap, keel), mix(color, WHITE, point.y < 0.0 ? 0.95 : 0.6));
    rim(gap, 1.1, mix(color, WHITE, 0.75));
    fill(segment(point, vec2(0.15, 0), vec2(0.5, 0)) - 0.075, color * 0.25);
}
