"""The one place that knows every screen.

Each is imported as it is first asked for, so that the menu shows before the engine has loaded.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from chase.errors import ChaseError
from chase.packs.catalogue import level_at
from chase.packs.manifest import MANIFEST
from chase.packs.pack import Pack, PackLevel
from chase.profile.own_maps import maps_in, remember
from chase.replay.replay import Replay
from chase.ui.screens.base import Navigator, Screen
from chase.ui.screens.menu import MenuView
from chase.ui.window.game_window import GameWindow

if TYPE_CHECKING:
    from chase.level.level import Level
    from chase.packs.category import Category
    from chase.speedrun.course import Course
    from chase.ui.play.level_session import LevelSession
    from chase.ui.play.run_session import RunSession


class GameNavigator(Navigator):
    def __init__(self, game: GameWindow) -> None:
        self.game = game

    @property
    def _screen(self) -> Screen:
        assert isinstance(self.game.showing, Screen)
        return self.game.showing

    def menu(self) -> None:
        self.game.show_view(MenuView(self))

    def levels(self, entry: PackLevel | None = None) -> None:
        from chase.ui.screens.select import SelectView

        self.game.show_view(SelectView(self, entry))

    def settings(self, parent: Screen, page: str = "") -> None:
        from chase.ui.screens.settings import SettingsView

        self.game.show_view(SettingsView(parent, page))

    def play(
        self, entry: PackLevel, level: "Level | None" = None, checkpoint: int | None = None
    ) -> None:
        from chase.ui.play.level_session import LevelSession
        from chase.ui.screens.play import PlayView

        try:
            session = LevelSession(self.game, entry, level)
        except ChaseError as error:
            if level:
                raise  # it was named on the command line, so there is no screen to stay on
            self.game.notify(str(error).replace(str(entry.path), entry.path.name))
        else:
            if checkpoint is not None:
                session.player.start_from(checkpoint)
                session.player.restart()
            self.game.show_view(PlayView(self, session, arriving=not level))

    def resume(self, session: "LevelSession") -> None:
        from chase.ui.screens.play import PlayView

        self.game.show_view(PlayView(self, session))

    def results(self, session: "LevelSession") -> None:
        from chase.ui.screens.results import ResultsView

        self.game.show_view(ResultsView(self, session))

    def loss(self, session: "LevelSession") -> None:
        from chase.ui.screens.loss import LossView

        self.game.show_view(LossView(self, session))

    def pause(self, session: "LevelSession", paused: Screen) -> None:
        from chase.ui.screens.play import PauseView

        self.game.show_view(PauseView(session, paused))

    def ending(self, pack: Pack) -> None:
        from chase.ui.screens.ending import EndingView

        self.game.show_view(EndingView(self, pack))

    def categories(self, category: "Category | None" = None) -> None:
        from chase.ui.screens.speedrun.setup import SetupView

        self.game.show_view(SetupView(self, category))

    def loading(self, category: "Category", then: Callable[["Course"], None]) -> None:
        from chase.ui.screens.speedrun.loading import LoadingView

        self.game.show_view(LoadingView(self, category, then))

    def run(self, session: "RunSession") -> None:
        from chase.ui.screens.speedrun.run import RunView

        self.game.show_view(RunView(self, session))

    def summary(self, session: "RunSession") -> None:
        from chase.ui.screens.speedrun.summary import SummaryView

        self.game.show_view(SummaryView(self, session))

    def watch(
        self,
        replay: Replay,
        path: Path | None,
        levels: Sequence["Level"] = (),
        tick: int = 0,
        against: Replay | None = None,
    ) -> None:
        from chase.ui.screens.viewer.view import ViewerView

        here = self.game.showing if self.game.current_view else None
        parent = here.parent if isinstance(here, ViewerView) else here
        self.game.show_view(ViewerView(self, replay, path, parent, levels, tick, against))

    def export(
        self, replay: Replay, path: Path | None, levels: Sequence["Level"] = (), index: int = 0
    ) -> None:
        from chase.ui.screens.export import ExportView

        self.game.show_view(ExportView(self._screen, replay, path, levels, index))

    def about(self, pack: Pack) -> None:
        from chase.ui.screens.packs import AboutView

        self.game.show_view(AboutView(self._screen, pack))

    def replays(self) -> None:
        from chase.ui.screens.replays.library import LibraryView

        self.game.show_view(LibraryView(self))

    def history(self, title: str, key: str, theme: str) -> None:
        from chase.ui.screens.replays.history import HistoryView

        self.game.show_view(HistoryView(self._screen, title, key, theme))

    def board(self, category: str, title: str, key: str, start: Callable[[], object]) -> None:
        from chase.ui.screens.online.board import BoardView

        if link := self.game.online.link:
            self.game.show_view(BoardView(self._screen, link, category, title, key, start))

    def open_files(self, paths: list[Path], screen: Screen) -> None:
        from chase.packs.archive import is_archive
        from chase.replay.storage import SUFFIX, is_replay, read_replay
        from chase.ui.play.ghosts import use_as_ghost
        from chase.ui.screens.packs import InstallView

        if archives := list(filter(is_archive, paths)):
            self.game.show_view(InstallView(screen, archives))
            return
        path = next((one for one in paths if is_replay(one) or one.suffix.lower() == SUFFIX), None)
        if not path:
            self._list_maps(paths)
            return
        try:
            replay = read_replay(path)
        except ChaseError as error:
            self.game.notify(str(error).replace(str(path), path.name))
            return
        if {one.level.key for one in replay.tries} & {one.key for one in screen.levels_in_play}:
            use_as_ghost(self.game, path)
        else:
            self.watch(replay, path)

    def _list_maps(self, paths: list[Path]) -> None:
        maps: list[Path] = []
        for path in paths:
            maps += (found := maps_in(path.parent if path.name == MANIFEST else path))
            if not found:
                advice = "Drop a .tmx or .tmj file, a folder of them, or a .chasepack."
                self.game.notify(f"{path.name} is not a map. {advice}")
        if maps:
            remember(self.game.settings, maps)
            self.levels(level_at(maps[0]))
