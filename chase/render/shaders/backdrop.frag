// What all backdrops share. A theme's `backdrop` supplies `scenery`. It is drawn once and kept.

uniform vec4 bounds;  // the map's left, top, right and bottom
uniform vec3 deep;
uniform vec3 haze;
uniform vec3 accent;
uniform float vignette;  // how much the map darkens toward its edges

in vec2 v_point;

out vec4 result;

// `point` is in pixels from the map's centre; `place` runs from 0 to 1 across the map.
vec3 scenery(vec2 point, vec2 place);

// Three numbers from 0 to 1 for a cell, the same on every graphics card.
vec3 chance(vec2 cell) {
    uvec2 whole = uvec2(ivec2(floor(cell)) + 65536);
    uint bits = whole.x * 374761393u + whole.y * 668265263u;
    bits = (bits ^ (bits >> 13)) * 1274126177u;
    bits ^= bits >> 16;
    return vec3(ivec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u)) / 1023.0;
}

float swell(vec2 point) {
    vec2 share = fract(point);
    share = share * share * share * (share * (share * 6.0 - 15.0) + 10.0);
    return mix(
        mix(chance(point).x, chance(point + vec2(1, 0)).x, share.x),
        mix(chance(point + vec2(0, 1)).x, chance(point + vec2(1, 1)).x, share.x),
        share.y
    );
}

float clouds(vec2 point) {
    mat2 twist = mat2(1.6, 1.2, -1.2, 1.6);
    return 0.57 * swell(point) + 0.29 * swell(twist * point) + 0.14 * swell(twist * twist * point);
}

// At most one faint point of light in each cell of a grid.
float specks(vec2 point, float cell, float radius) {
    vec3 roll = chance(point / cell);
    float gap = length((fract(point / cell) - 0.15 - 0.7 * roll.xy) * cell);
    return roll.z * roll.z * roll.z * (cover(gap - radius) + 0.3 * halo(gap, cell * 0.15));
}

// Hairlines wherever `value` is a multiple of `period`.
float ruled(float value, float period) {
    return cover(abs(fract(value / period + 0.5) - 0.5) * period - 0.5);
}

void main() {
    vec2 size = bounds.zw - bounds.xy;
    vec2 point = v_point - bounds.xy - size / 2.0;
    vec3 color = scenery(point, point / size + 0.5);
    vec2 inside = size / 2.0 - abs(point);
    vec2 lit = smoothstep(-160.0, 300.0, inside);
    color = mix(color, deep * 0.8, vignette * (1.0 - lit.x * lit.y));
    color = mix(deep * 0.45, color, cover(-min(inside.x, inside.y)));
    // Without a little grain, such dark gradients show bands.
    result = vec4(color + (chance(v_point / pixel).x - 0.5) / 255.0, 1.0);
}
