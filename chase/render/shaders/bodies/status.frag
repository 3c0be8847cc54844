// Wraps any figure, a theme's too, to show what its body is doing and which tag it has.
// The figure is compiled as `bare_figure`. The marks are those of looks/tags.py.

float mark(vec2 point, float which) {
    vec2 folded = abs(point);
    if (which == 1.0) return length(point) - 0.75;
    if (which == 2.0) return segment(folded, vec2(0.5, 0), vec2(0.5, 0.9)) - 0.27;
    if (which == 3.0) return segment(folded, vec2(0), vec2(0.7)) - 0.25;
    if (which == 4.0) return segment(vec2(point.x, folded.y), vec2(0.6, 0), vec2(-0.5, 0.75)) - 0.25;
    if (which == 5.0) return segment(folded, vec2(0), vec2(1.1, 0)) - 0.3;
    return abs(max(folded.x, folded.y) - 0.7) - 0.2;
}

void figure(vec2 point, vec3 color, vec3 traits) {
    float mood = v_status.x, tag = v_status.y, glare = v_status.z;
    hollow = mood == COASTING || mood == ASLEEP ? 0.85 : 0.0;
    bare_figure(point, color, traits);
    // Shading would muddy a tag's colour, or an outline, on one as small as a fish.
    if (v_traits.x < 10.0 && tag + hollow > 0.0) result.rgb = mix(result.rgb, color * result.a, 0.65);
    // What follows the decoy has a head of its colour, and what flees has such a tail.
    float end = mood == DECOYED ? point.x - 0.55 : mood == FLEEING ? -point.x - 0.45 : -9.0;
    result.rgb = mix(result.rgb, mix(POWER, WHITE, 0.3) * result.a, cover(-end * v_traits.x));
    if (tag > 0.0) {
        const float SIZE = 0.4;
        float gap = mark((point - vec2(0.08, 0)) / SIZE, tag) * SIZE * v_traits.x;
        // Dark on a bright figure, and bright on a dark or a hollow one.
        float is_dark = max(step(dot(result.rgb, vec3(1.0)), 0.7 * result.a), sign(hollow));
        result = mix(result, vec4(mix(NIGHT, color, is_dark), 1.0), cover(gap));
    }
    result.rgb = mix(result.rgb, vec3(1.0, 0.96, 0.86) * result.a, glare * result.a);
}
