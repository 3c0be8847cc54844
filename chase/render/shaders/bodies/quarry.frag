// A star in a bubble.
void figure(vec2 point, vec3 color, vec3 traits) {
    float gap = length(point) - 1.0;
    glow(gap, 1.0, color * 0.42);
    fill(gap, mix(NIGHT, color, 0.22 + 0.3 * halo(-gap, 0.6)));
    rim(gap, 1.7, mix(color, WHITE, 0.25));
    glow(gap + 1.0, 1.1, color * (0.8 + 0.2 * v_motion.z));
    // Four circles bite the star out of a disc.
    float star = max(0.82 - length(abs(point) - 0.84), gap + 0.24 - 0.05 * v_motion.z);
    fill(star, mix(color, WHITE, 0.8));
}
