// A white-hot needle with fins.
void figure(vec2 point, vec3 color, vec3 traits) {
    float body = hull(point, vec2(1.8, 0), vec2(1.3, 0.32), vec2(0.7, 0.44), vec2(-1.15, 0.4), vec2(-1.2, 0));
    float fins = hull(point, vec2(0.2, 0), vec2(-1.0, 0.95), vec2(-1.5, 1.05), vec2(-1.15, 0.4), vec2(-1.1, 0));
    glow(min(body, fins), 1.7, color * 0.65);
    flame(point, -1.3, 2.0 + 0.6 * v_motion.z, vec3(1.0, 0.6, 0.2));
    fill(fins, color);
    fill(body, vec3(1.0, 0.94, 0.88) * (point.y < 0.0 ? 1.0 : 0.8));
    fill(max(body, 0.75 - point.x), color);
}
