// The map's own background colour, evenly lit.
vec3 scenery(vec2 point, vec2 place) {
    return haze;
}
