// The only shader that runs on every pixel of every frame, so it does nothing but copy.

uniform sampler2D sheet;

in vec2 v_place;

out vec4 result;

void main() {
    result = texture(sheet, v_place);
}
