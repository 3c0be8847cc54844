// The player as a fish: banded, finned and aglow, to stand out from a shoal.
void figure(vec2 point, vec3 color, vec3 traits) {
    float behind = min(point.x - 0.5, 0.0);
    point.y = abs(point.y + v_motion.z * 0.08 * behind * behind);
    float body = length(point - vec2(0.2, -0.75)) - 1.45;
    float tail = hull(point, vec2(-0.7, 0), vec2(-1.25, 0.5), vec2(-1.9, 0.75), vec2(-1.62, 0.3), vec2(-1.55, 0));
    float fins = hull(point, vec2(0.7, 0), vec2(0.35, 0.8), vec2(-0.35, 1.15), vec2(-0.15, 0.6), vec2(-0.1, 0));
    glow(min(body, tail), 1.2, color * 0.5);
    fill(min(tail, fins), color * 0.6);
    rim(min(tail, fins), 1.1, mix(color, WHITE, 0.4));
    fill(body, mix(color, WHITE, 0.3 - 0.45 * point.y));
    fill(max(body, abs(abs(point.x - 0.35 * point.y * point.y + 0.05) - 0.36) - 0.11), WHITE);
    rim(body, 1.1, mix(color, WHITE, 0.7));
    fill(length(point - vec2(0.92, 0.22)) - 0.1, NIGHT);
}
