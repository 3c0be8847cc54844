"""Tiled's layer blend modes, as the W3C's Compositing and Blending standard defines them."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Levels = NDArray[np.floating]
TINY = 1e-6


def _hard_light(under: Levels, over: Levels) -> Levels:
    return np.where(over <= 0.5, 2 * under * over, 1 - 2 * (1 - under) * (1 - over))


def _soft_light(under: Levels, over: Levels) -> Levels:
    lifted = np.where(under <= 0.25, ((16 * under - 12) * under + 4) * under, np.sqrt(under))
    return under + (2 * over - 1) * np.where(over <= 0.5, under * (1 - under), lifted - under)


MODES: dict[str, Callable[[Levels, Levels], Levels]] = {
    "add": np.add,
    "multiply": np.multiply,
    "screen": lambda under, over: under + over - under * over,
    "overlay": lambda under, over: _hard_light(over, under),
    "darken": np.minimum,
    "lighten": np.maximum,
    "color-dodge": lambda under, over: np.minimum(under / np.maximum(1 - over, TINY), 1),
    "color-burn": lambda under, over: 1 - np.minimum((1 - under) / np.maximum(over, TINY), 1),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda under, over: np.abs(under - over),
    "exclusion": lambda under, over: under + over - 2 * under * over,
}


def blend(below: Image.Image, above: Image.Image, mode: str) -> Image.Image:
    """Two RGBA images of one size, as one. An unknown mode is `normal`."""
    if mode not in MODES:
        return Image.alpha_composite(below, above)
    under, over = (np.asarray(each, np.float32) / 255 for each in (below, above))
    back, front = under[..., 3:], over[..., 3:]
    both = MODES[mode](under[..., :3], over[..., :3])
    color = front * (1 - back) * over[..., :3] + back * (1 - front) * under[..., :3]
    alpha = front + back - front * back
    color = (color + front * back * both) / np.maximum(alpha, TINY)
    return Image.fromarray((np.dstack([color, alpha]).clip(0, 1) * 255 + 0.5).astype(np.uint8))
