"""A level at its first tick, at any scale: for previews, thumbnails and the playtester's routes."""

import math
from itertools import product
from typing import TYPE_CHECKING

from PIL import Image

from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.shapes import Box
from chase.render.offscreen import OffscreenTarget, open_renderer
from chase.render.plain.picture import draw_map
from chase.render.plain.raster import check_work, fitting_scale
from chase.sim.world import World

if TYPE_CHECKING:
    from chase.render.renderer import Renderer

TILE = 1920  # samples a side that are drawn at once; a multiple of each number up to FINEST
FINEST = 4  # samples a side; a reduced picture is drawn larger, so that thin lines stay whole
MOST_SAMPLES = 16_000_000


def picture_of(level: Level, scale: float = 1, box: Box | None = None) -> tuple[Image.Image, str]:
    """With no window. Where OpenGL is missing, it is the plain picture, with a note that says so.

    It is smaller than `scale` asks only if it would be past `raster.MAX_PIXELS`.
    """
    box = box or level.rules.box
    scale = fitting_scale(box, scale)
    try:
        renderer = open_renderer()
    except ChaseError as error:
        assert level.look.map
        plain = draw_map(level.look.map, scale, box)
        ground = Image.new("RGBA", plain.size, level.theme.palette.haze)
        note = f"{error}\nThis is Tiled's plain picture instead, with outlines."
        return Image.alpha_composite(ground, plain).convert("RGB"), note
    return draw_level(renderer, level, scale, box), ""


def draw_level(renderer: "Renderer", level: Level, scale: float, box: Box) -> Image.Image:
    # `open_renderer` must come before these, which import arcade.
    from chase.render.renderer import Lens
    from chase.render.scene import Scene

    left, top, right, bottom = box
    width, height = max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale))
    fine = max(1, min(FINEST, math.ceil(1 / scale), math.isqrt(MOST_SAMPLES // (width * height))))
    zoom = scale * fine
    scene = Scene(renderer, level)
    check_work(scene.ground.area(box) * zoom**2)
    scene.start(World(level.rules))
    scene.camera.snap(((left + right) / 2, (top + bottom) / 2))  # for parallax
    picture = Image.new("RGB", (width, height))
    target = OffscreenTarget(renderer, min(TILE, width * fine), min(TILE, height * fine))
    try:
        for x, y in product(range(0, width * fine, TILE), range(0, height * fine, TILE)):
            lens = Lens(round(left * zoom) + x, round(top * zoom) + y, *target.viewport[2:], zoom)
            with target.framebuffer.activate():
                scene.draw_once(target.viewport, lens)
            picture.paste(target.picture().reduce(fine), (x // fine, y // fine))
    finally:
        scene.release()
        target.release()
    return picture
