in vec2 origin;
in vec4 sides;   // from the origin to the picture's top right, and to its bottom left
in vec4 source;  // left, top, right and bottom in the sheet, in texels
in vec4 color;

out vec2 v_texel;
flat out vec4 v_limits;
flat out vec2 v_zoom;
flat out vec4 v_color;

void main() {
    vec2 at = corner(gl_VertexID);
    v_texel = mix(source.xy, source.zw, at) - 0.5;
    // Filtering must never reach a neighbour in the sheet, or tiles would show seams.
    v_limits = source - vec4(0, 0, 1, 1);
    v_zoom = max(vec2(length(sides.xy), length(sides.zw)) / pixel / (source.zw - source.xy), 1.0);
    v_color = color;
    gl_Position = project(origin + sides.xy * at.x + sides.zw * at.y);
}
