"""Colours as the shaders take them: from 0 to 1 and premultiplied, so that light can add."""

from functools import lru_cache

from PIL import ImageColor

from chase.render.plain import motifs as table

Rgb = tuple[float, float, float]
Ink = tuple[float, float, float, float]


@lru_cache(maxsize=1024)
def named(text: str, fallback: Rgb = (1.0, 1.0, 1.0)) -> Rgb:
    """A colour as Tiled writes it, #rrggbb or #aarrggbb, or by its CSS name."""
    if text.startswith("#") and len(text) == 9:
        text = "#" + text[3:]
    try:
        return rgb(ImageColor.getrgb(text))
    except ValueError:
        return fallback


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
DANGER = rgb(table.DANGER)
FIRE = rgb(table.FIRE)
GOLD = rgb(table.GOLD)
GOOD = rgb(table.GOOD)
GREY = rgb(table.GREY)
BLUE, VIOLET, CREAM, ICE = map(rgb, (table.BLUE, table.VIOLET, table.CREAM, table.ICE))
AMBER, PINK, SAND = map(rgb, (table.AMBER, table.PINK, table.SAND))
CIRCUITS = [rgb(color) for color in table.CIRCUITS]
