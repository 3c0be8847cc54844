// A night sky, with the range rings of a radar.
vec3 scenery(vec2 point, vec2 place) {
    float cloud = clouds(point / vec2(520.0, 300.0) + 7.0);
    vec3 color = mix(deep, haze, 0.1 + 0.45 * place.y + 0.75 * cloud * cloud);
    color += vec3(0.07, 0.01, 0.09) * smoothstep(0.45, 0.95, swell(point / 470.0 + 31.0)) * cloud;
    color += accent * 0.028 * ruled(length(point), 160.0);
    return color + vec3(0.7, 0.8, 1.0) * (0.3 * specks(point, 46.0, 0.55) + 0.4 * specks(point, 130.0, 0.9));
}
