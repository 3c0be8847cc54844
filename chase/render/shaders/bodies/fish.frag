// Drawn by the thousand, so it is kept cheap.
void figure(vec2 point, vec3 color, vec3 traits) {
    float behind = min(point.x - 0.5, 0.0);
    point.y = abs(point.y + v_motion.z * 0.08 * behind * behind);
    float along = point.x - 0.2;
    float body = (point.y - 0.56 + 0.39 * along * along) * 0.85;
    float tail = max(point.y * 0.8 + (point.x + 0.75) * 0.55, -point.x - 1.5 - 0.35 * point.y);
    // Like real fish they catch the light at some headings, so a turn ripples through a shoal.
    float catching = dot(v_motion.xy, vec2(0.6, -0.8));
    color = mix(color * vec3(0.5, 0.72, 1.0), color, 0.55 + 0.45 * catching);
    float shine = clamp(0.3 + 0.3 * catching - 1.1 * point.y + 0.3 * point.x, 0.0, 1.0);
    result = vec4(mix(color * (0.8 + 0.18 * point.x), WHITE, shine), 1.0);
    result *= paint(min(body, tail));
}
