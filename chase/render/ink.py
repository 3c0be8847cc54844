"""Colours as the shaders take them: from 0 to 1 and premultiplied, so that light can add."""

Rgb = tuple[float, float, float]
Ink = tuple[float, float, float, float]


def named(text: str) -> Rgb:
    """A colour as #rrggbb, which is how levels and themes hold them."""
    return rgb(tuple(bytes.fromhex(text[1:])))


def rgb(color: tuple[int, ...]) -> Rgb:
    return color[0] / 255, color[1] / 255, color[2] / 255


def solid(color: Rgb, opacity: float = 1.0) -> Ink:
    return color[0] * opacity, color[1] * opacity, color[2] * opacity, opacity


def light(color: Rgb, strength: float = 1.0) -> Ink:
    return color[0] * strength, color[1] * strength, color[2] * strength, 0.0


def faded(ink: Ink, share: float) -> Ink:
    return ink[0] * share, ink[1] * share, ink[2] * share, ink[3] * share


def mix(first: Rgb, second: Rgb, share: float) -> Rgb:
    red, green, blue = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return red, green, blue


WHITE: Rgb = (1.0, 1.0, 1.0)
NIGHT: Rgb = (0.015, 0.02, 0.045)

# These keep their meaning in every theme.
DANGER, FIRE, GOLD, GOOD, GREY = map(named, ("#ff4d6d", "#ff8a4d", "#ffd75e", "#5ef29a", "#aab3c2"))
POWER = named("#ee8cff")  # the decoy and the repelling lure; shaders/view.glsl has it too
