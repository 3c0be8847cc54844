// A barbed shell with fanged jaws, which gape as it wakes.
// Traits: how awake it is; the share of its health that is left; and its recovery, from 1 to 0.

void figure(vec2 point, vec3 color, vec3 traits) {
    float awake = traits.x, behind = min(point.x + 0.3, 0.0);
    point.y = abs(point.y + (v_motion.z * 0.09 * awake + 0.26 * (1.0 - awake)) * behind * behind);

    float gape = awake * (0.3 + 0.13 * v_motion.z) - 0.14;
    vec2 hinged = point - vec2(0.15, 0.55);
    hinged = hinged * cos(gape) + vec2(hinged.y, -hinged.x) * sin(gape);
    float inner = 0.8 - length(hinged - vec2(0.66, -0.62));
    float jaw = max(max(length(hinged - vec2(0.42, -0.42)) - 0.86, inner), max(-hinged.y - 0.4, hinged.x - 1.1));
    float saw = abs(fract(hinged.x * 4.2) - 0.5) * 0.5;
    float fangs = max(max(inner - saw, -inner - 0.05), max(abs(hinged.x - 0.72) - 0.36, -hinged.y - 0.3));

    float shell = hull(point, vec2(0.72, 0), vec2(0.42, 0.62), vec2(-0.25, 0.86), vec2(-0.85, 0.42), vec2(-1.25, 0));
    float barbs = min(thorn(point, vec2(-0.1, 0.68), vec2(-0.95, 1.3), 0.22), thorn(point, vec2(-0.6, 0.4), vec2(-1.45, 0.8), 0.18));
    barbs = min(barbs, min(thorn(point, vec2(-0.9, 0), vec2(-2.3, 0), 0.24), thorn(point, vec2(-1.55, 0), vec2(-2.0, 0.36), 0.1)));

    vec3 edge = color * (0.75 + 0.25 * awake), hide = mix(NIGHT, color, 0.12);
    glow(min(min(shell, jaw), barbs), 0.6, color * (0.22 + 0.34 * awake));
    glow(length(point - vec2(0.75, 0)), 0.8, color * awake);
    fill(barbs, edge * 0.85);
    fill(fangs, mix(edge, WHITE, 0.8 * awake));
    fill(jaw, mix(hide, color, 0.3));
    rim(jaw, 1.4, mix(edge, WHITE, 0.2 * awake));
    fill(shell, hide);
    // Its ribs burn brighter as it weakens.
    float ribs = abs(fract((point.x - 0.55 * point.y) * 3.0) - 0.5) / 3.0 - 0.028;
    fill(max(max(ribs, shell + 0.13), point.x + 0.02), mix(edge * 0.55, vec3(1.0, 0.8, 0.5), 1.0 - traits.y));
    rim(shell, 1.8, edge);
    float eye = thorn(point, vec2(0.14, 0.42), vec2(0.5, 0.13), 0.02 + 0.11 * awake) - 0.012;
    glow(eye, 0.4, vec3(1.0, 0.7, 0.3) * awake * 0.7);
    fill(eye, mix(edge, vec3(1.0, 0.96, 0.75), awake));
}
