"""A world's empty backdrop, for screens that show no level."""

from dataclasses import replace
from typing import TYPE_CHECKING

from chase.level.vocabulary import LevelInfo
from chase.render.camera import Viewport
from chase.render.options import Options

if TYPE_CHECKING:
    from chase.render.renderer import Renderer
    from chase.render.scene import Scene


class Backdrops:
    def __init__(self, renderer: "Renderer") -> None:
        self._renderer = renderer
        self._scene: Scene | None = None

    def draw(self, theme: str, viewport: Viewport, options: Options) -> None:
        if self._scene is None or self._scene.level.look.info.theme != theme:
            self._scene = self._empty(theme)
        self._scene.draw(viewport, options=replace(options, debug=False))

    def _empty(self, theme: str) -> "Scene":
        # The menu's first frame does not wait for these.
        from chase.level.level import Level
        from chase.level.rules import Rules
        from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
        from chase.level.vocabulary import MapRules
        from chase.render.scene import Scene
        from chase.sim.world import World

        if self._scene:
            self._scene.release()
        rules = Rules(width=VIEW_WIDTH, height=VIEW_HEIGHT, terms=MapRules(edges="wrap"))
        scene = Scene(self._renderer, Level.plain(rules, LevelInfo(theme=theme)))
        scene.start(World(rules))
        return scene
