"""A world's empty backdrop, for screens that show no level."""

from dataclasses import replace
from typing import TYPE_CHECKING

from chase.level.vocabulary import Billing, Theme

if TYPE_CHECKING:
    from chase.ui.draw.scene import Scene
    from chase.ui.window import GameWindow


class Backdrops:
    def __init__(self, game: "GameWindow") -> None:
        self._game = game
        self._scene: Scene | None = None

    def draw(self, theme: Theme) -> None:
        if self._scene is None or self._scene.level.look.billing.theme != theme:
            self._scene = self._empty(theme)
        self._scene.draw(self._game.picture, options=replace(self._game.options, debug=False))

    def _empty(self, theme: Theme) -> "Scene":
        # The menu's first frame does not wait for these.
        from chase.level.level import Level
        from chase.level.rules import Rules
        from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
        from chase.level.vocabulary import Terms
        from chase.sim.world import World
        from chase.ui.draw.scene import Scene

        if self._scene:
            self._scene.release()
        rules = Rules(width=VIEW_WIDTH, height=VIEW_HEIGHT, terms=Terms(edges="wrap"))
        scene = Scene(self._game.renderer, Level.plain(rules, Billing(theme=theme)))
        scene.start(World(rules))
        return scene
