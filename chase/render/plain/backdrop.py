"""What lies behind a level: soft light in the theme's colours, and a faint pattern of its own."""

import math

import numpy as np
from PIL import Image, ImageDraw

from chase.level.level import Level
from chase.level.themes import theme_named
from chase.render.plain.canvas import Canvas

# A map's background this near to the theme's is only there to make Tiled look like the game.
NEAR = 60
GRAIN = 96  # the light is worked out at this many points a side
# Each family of ruled lines: its direction in degrees and its spacing in px.
RULINGS: dict[str, tuple[tuple[int, float], ...]] = {
    "rebound": ((0, 80), (90, 80)),
    "break": ((45, 56.6), (135, 56.6)),
    "glass": ((0, 130), (60, 130), (120, 130)),
}
# Added at the top and at the bottom, to come near the colours of the game's own backdrop.
WASHES: dict[str, tuple[tuple[int, int, int], tuple[int, int, int]]] = {
    "homing": ((2, 16, 30), (26, 4, 34)),
    "deep": ((4, 26, 30), (0, 10, 26)),
    "rebound": ((0, 8, 30), (30, 4, 14)),
    "break": ((2, 34, 22), (2, 34, 22)),
    "glass": ((-10, 30, 44), (14, 16, 50)),
    "pursuit": ((6, 4, 34), (66, 26, 0)),
}
SPECKS: dict[str, tuple[int, int, int]] = {
    "homing": (180, 205, 255),
    "deep": (60, 170, 150),
    "pursuit": (220, 110, 60),
}


def draw_backdrop(canvas: Canvas, level: Level) -> None:
    """Leaves the canvas opaque."""
    theme = level.look.info.theme
    palette = theme_named(theme).palette
    chosen = level.look.map.background if level.look.map else None
    if chosen and chosen.alpha and math.dist(chosen.rgba[:3], palette.deep) > NEAR:
        canvas.image.paste(chosen.rgba[:3], (0, 0, *canvas.image.size))
        return

    chance = np.random.default_rng(7)
    y, x = np.mgrid[0 : 1 : GRAIN * 1j, 0 : 1 : GRAIN * 1j]
    clouds = Image.fromarray(chance.random((5, 7), np.float32))
    cloud = np.asarray(clouds.resize((GRAIN, GRAIN), Image.Resampling.BICUBIC))
    lamp = {"deep": 1 - y, "break": 1.4 - 2 * np.hypot(x - 0.5, y - 0.5)}.get(theme, y)
    vignette = np.minimum(0.55 + 3 * x * (1 - x), 1) * np.minimum(0.55 + 3 * y * (1 - y), 1)
    share = ((0.25 + 0.45 * lamp + 0.3 * cloud) * vignette)[..., None]
    upper, lower = np.array(WASHES[theme])
    wash = (upper + (lower - upper) * y[..., None] ** 2) * vignette[..., None]
    lit = np.subtract(palette.haze, palette.deep) * share + palette.deep
    light = np.maximum(lit + wash, 0).astype(np.float32)
    bands = [Image.fromarray(light[..., band].copy()) for band in range(3)]

    # Without a little grain, such dark gradients show bands.
    dither = chance.random((64, 64, 1), np.float32)
    across, down = GRAIN / canvas.image.width, GRAIN / canvas.image.height
    for left, top, right, bottom in canvas.windows((0, 0, *canvas.image.size)):
        size = right - left, bottom - top
        box = left * across, top * down, min(right * across, GRAIN), min(bottom * down, GRAIN)
        grown = (band.resize(size, Image.Resampling.BILINEAR, box) for band in bands)
        part = np.dstack([np.asarray(band) for band in grown])
        part += np.tile(dither, (size[1] // 64 + 1, size[0] // 64 + 1, 1))[: size[1], : size[0]]
        canvas.image.paste(Image.fromarray(part.astype(np.uint8)), (left, top))
    _rule(canvas, theme)
    _sprinkle(canvas, theme, chance)


def _rule(canvas: Canvas, theme: str) -> None:
    width, height = canvas.image.size
    reach = math.hypot(width, height)
    for left, top, right, bottom in canvas.windows((0, 0, width, height)):
        lines = Image.new("RGBA", (right - left, bottom - top))
        pen = ImageDraw.Draw(lines)
        for degrees, spacing in RULINGS.get(theme, ()):
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            step = spacing * canvas.zoom
            for number in range(-int(reach / step), int(reach / step) + 1) if step > 12 else ():
                x, y = -sin * number * step - left, cos * number * step - top
                ends = (x - cos * reach, y - sin * reach), (x + cos * reach, y + sin * reach)
                pen.line(ends, (*theme_named(theme).palette.rim, round(12 * min(canvas.zoom, 1))))
        canvas.lay(lines, left, top)


def _sprinkle(canvas: Canvas, theme: str, chance: np.random.Generator) -> None:
    if color := SPECKS.get(theme):
        width, height = canvas.image.size
        count = int(width * height / max(canvas.zoom, 0.4) ** 2 / 3500)
        for x, y, strength in chance.random((count, 3)).tolist():
            speck = Image.new("RGBA", (1, 1), (*color, int(200 * strength**3)))
            canvas.image.alpha_composite(speck, (int(x * width), int(y * height)))
