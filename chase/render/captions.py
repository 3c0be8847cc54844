"""Short texts in the world, such as a ball's number, set at the screen's own resolution."""

from collections.abc import Sequence

import numpy as np
from arcade import ArcadeContext

from chase.render.meshes import Floats
from chase.render.overlay.lettering import CAP_HEIGHT, RUNS, Lettering, TextureFullError
from chase.render.sketch import Caption

SIDE = 1024
LARGEST = 160  # screen pixels


class Captions:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._lettering = Lettering(ctx, SIDE)
        self.texture = self._lettering.texture
        self.texture.swizzle = "RRRR"  # coverage becomes premultiplied white

    def quads(self, labels: Sequence[Caption], scale: float) -> Floats:
        """Rows for `Renderer.pictures`, on whole screen pixels so that they stay sharp."""
        rows: list[tuple[float, ...]] = []
        for last_try in (False, True):
            try:
                for label in labels:
                    rows += self._set(label, scale)
                break
            except TextureFullError:
                if not last_try:
                    self._lettering.clear()
                    rows.clear()
        quads = np.array(rows, np.float32).reshape(-1, 14)
        quads[:, :6] /= scale
        quads[:, 6:10] *= SIDE
        return quads

    def _set(self, label: Caption, scale: float) -> list[tuple[float, ...]]:
        pixels = max(6, min(LARGEST, round(label.size * scale)))
        stamps = [
            self._lettering.stamp(run, "ExtraBold", pixels) for run in RUNS.findall(label.text)
        ]
        pen = label.x * scale - sum(stamp.advance for stamp in stamps) / 2
        base = round(label.y * scale + pixels * CAP_HEIGHT / 2)
        rows: list[tuple[float, ...]] = []
        for stamp in stamps:
            corner = round(pen) + stamp.left, base + stamp.top
            rows.append((*corner, stamp.width, 0, 0, stamp.height, *stamp.uv, *label.ink))
            pen += stamp.advance
        return rows
