"""Choosing what to run: worlds down the side, their categories, and the chosen one's records."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from chase.errors import ChaseError
from chase.packs.catalogue import level_at, packs
from chase.packs.category import Category, groups_of
from chase.packs.weekly import this_week
from chase.profile.own_maps import maps_in, own_maps, remember
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import Rect
from chase.replay.replay import key_of
from chase.tiled.sniff import is_map
from chase.ui.play.run_session import RunSession
from chase.ui.screens.base import BACK, FOOTER, Navigator
from chase.ui.screens.browser import LEFT, SIDE, TOP, WORLD_TABS, BrowserScreen, Section, SideTab
from chase.ui.screens.online.entries import OPENS_BOARD
from chase.ui.screens.online.record_button import RecordButton
from chase.ui.screens.speedrun.category_card import (
    CategoryRecords,
    CategoryRow,
    SetupFocus,
    paint_card,
    paint_invitation,
)
from chase.ui.screens.speedrun.loading import CourseLoading
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Button, Widget

PAGE, STEP = 7, 74
LIST = Rect(LEFT, TOP, 400, PAGE * STEP - 8)
CARD = Rect(LIST.right + 20, LIST.y, 456, LIST.height)
RECORD = Rect(CARD.right - 256, 52, 256, 44)
WIDTHS = 72, 100, 124, 88  # of its buttons


class SetupView(BrowserScreen[Category]):
    heading, page_size = "Speedrun", PAGE

    def __init__(self, go: Navigator, category: Category | None = None) -> None:
        sections, self._own = [], Section("Your maps", "One map, or a folder of them")
        for pack in packs():
            sections.append(Section(pack.title, "Every level, or one world", pack))
            blurb = "The whole world, or one level"
            sections += [Section(world.title, blurb, pack, world) for world in pack.worlds]
        self._week = Category.of_week(this_week())
        self._weekly = Section("This week", "Five levels of The Hunt, new every Monday")
        sections += [self._weekly] * bool(self._week)
        super().__init__(go, [*sections, self._own])
        self._gems = bool(category and category.gems)
        self._records: dict[Category, CategoryRecords] = {}
        self._loading: CourseLoading | None = None
        self._record = RecordButton(RECORD, "Leaderboard", self._board)
        self.focus = SetupFocus()
        self.chosen: CategoryRecords | None = None
        # A world is listed under its pack too, but is opened on its own tab.
        holding = [one for one in sections if category in self.items_in(one)]
        holding = [one for one in holding if one.pack] or holding
        if self._week and holding == [self._weekly]:
            self.pack = self._week.levels[0].pack or self.pack
        self.open((holding or [self._own])[-1] if category else sections[0], category)

    def items_in(self, section: Section) -> list[Category]:
        listed = self._categories_in(section)
        gems = self._gems and section is not self._weekly
        return [category.with_gems() for category in listed] if gems else listed

    def _categories_in(self, section: Section) -> list[Category]:
        """A pack comes before its worlds, and a world or a folder before its maps."""
        pack, world = section.pack, section.world
        if section is self._weekly and self._week:
            return [self._week, *map(Category.of_level, self._week.levels)]
        if pack and world:
            return [Category.of_world(pack, world), *map(Category.of_level, world.levels)]
        if pack:
            return list(dict.fromkeys(groups_of([pack])))
        folders: dict[Path, list[Category]] = {}
        for path in own_maps(self.game.settings):
            folders.setdefault(path.parent, []).append(Category.of_level(level_at(path)))
        for folder, found in folders.items():
            with suppress(ChaseError):
                if len((whole := Category.of_folder(folder)).levels) > 1:
                    found.insert(0, whole)
        return list(dict.fromkeys(one for found in folders.values() for one in found))

    def item_widgets(self, chosen: int) -> list[CategoryRow]:
        self.rows: list[CategoryRow] = []
        for index, category in enumerate(self.shown):
            records = self._records.setdefault(category, CategoryRecords(self.game, category))
            rect = Rect(LIST.x, LIST.y + STEP * index, LIST.width, STEP - 8)
            row = CategoryRow(rect, category.name, partial(self._pick, records), records=records)
            row.eager = True
            number = self.page * PAGE + index
            row.group, row.number = "list", str(number) if number and self.section.pack else ""
            self.rows.append(row)
        self._choose(self.rows[chosen].records if self.rows else None)
        return self.rows

    def tab(self, section: Section, row: int) -> SideTab:
        below = WORLD_TABS + bool(self._week and section is self._own)
        y = 64 + 54 * row if section.world else 0 if section.pack else 76 + 54 * below
        return SideTab(SIDE._replace(y=TOP + y, height=50), section.title, section=section)

    def back(self) -> None:
        if self._loading:
            self._loading = None
        else:
            super().back()

    def pressed(self, control: str) -> None:
        if control in OPENS_BOARD and not self._loading:
            self._board()
        elif not self._loading or control in BACK:
            super().pressed(control)

    def dropped(self, paths: list[Path]) -> None:
        maps = [one for path in paths for one in maps_in(path)]
        if not maps:
            super().dropped(paths)
            return
        remember(self.game.settings, maps)
        self.game.library.refresh()
        self._records.clear()
        first = level_at(maps[0])
        holding = [category for category in self.items_in(self._own) if first in category.levels]
        self.open(self._own, holding[-1] if is_map(paths[0]) else holding[0])

    def prompts(self) -> list[Prompt]:
        turn, (select, _), back = super().prompts()
        here = self.focus.current
        does = "Run" if isinstance(here, CategoryRow) and here.selected else "Select"
        return [turn, (select, does), back]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._loading:
            self._start_if_loaded(self._loading)
            return
        for records in (self.chosen, *(row.records for row in self.rows)):
            if records:
                records.update()
        self._enable_buttons()
        self._look_up_record()

    def paint(self, canvas: Canvas) -> None:
        accent = self.palette.accent
        super().paint(canvas)
        if self.chosen:
            marks.panel(canvas, CARD, self.palette.deep, 0.8)
            inside = Rect(CARD.x + 24, CARD.y + 22, CARD.width - 48, CARD.height - 100)
            paint_card(canvas, inside, self.chosen, accent)
        else:
            paint_invitation(canvas, LIST._replace(width=CARD.right - LIST.x), self.palette.deep)
        self.paint_widgets(canvas)
        if self._loading:
            self._loading.paint(canvas, accent)

    def buttons(self) -> list[Widget]:
        buttons = [
            *super().buttons(),
            Button(Rect(158, FOOTER - 20, 134, 40), "Options", self._options),
        ]
        if self.section is not self._weekly:
            label = f"All gems: {'on' if self._gems else 'off'}"
            rect = Rect(LIST.right - 150 + 230 * (self.pages > 1), FOOTER - 20, 150, 40)
            buttons.append(Button(rect, label, self._switch_gems, group="gems"))
        choices = {
            "Run": lambda: self._run(self.chosen),
            "Practice": lambda: self._run(self.chosen, practice=True),
            "Watch best": self._watch,
            "History": self._history,
        }
        x = CARD.x + 24
        for (label, action), width in zip(
            choices.items() if self.rows else (), WIDTHS, strict=False
        ):
            rect, x = Rect(x, CARD.bottom - 66, width, 44), x + width + 8
            buttons.append(Button(rect, label, action, group="card"))
        return buttons

    def _look_up_record(self) -> None:
        """The player may sign in or out from this screen's options."""
        link, chosen = None if self.section is self._own else self.game.online.link, self.chosen
        if bool(link) != (self._record in self.focus.widgets):
            others = [one for one in self.focus.widgets if one is not self._record]
            self.focus.set(others + [self._record] * bool(link))
        self.heading_right = RECORD.x - 12 if link else BrowserScreen.heading_right
        if link and chosen:
            bests = link.bests([category.name for category in self.shown])
            self._record.entry = bests.get(chosen.category.name)
            self._record.enabled = chosen.ready and not chosen.error

    def _board(self) -> None:
        if (chosen := self.chosen) and self._record in self.focus.widgets and self._record.enabled:
            run = partial(self._run, chosen)
            self.go.board(chosen.category.name, chosen.title, key_of(chosen.levels), run)

    def _history(self) -> None:
        if (chosen := self.chosen) and chosen.ready:
            self.go.history(chosen.title, key_of(chosen.levels), self.theme)

    def _switch_gems(self) -> None:
        place = self.items.index(self.chosen.category) if self.chosen else 0
        self._gems = not self._gems
        self.open(self.section, next(iter(self.items_in(self.section)[place:]), None))
        switch = next(one for one in self.focus.widgets if one.group == "gems")
        self.focus.set(self.focus.widgets, switch)

    def _options(self) -> None:
        self.go.settings(self, "Speedrun")

    def _choose(self, records: CategoryRecords | None) -> None:
        self.chosen = records
        for row in self.rows:
            row.selected = row.records is records

    def _pick(self, records: CategoryRecords) -> None:
        """Pointing chooses no row, since the way to the card's buttons crosses others."""
        if records is self.chosen:
            self._run(records)
        else:
            self._choose(records)

    def _enable_buttons(self) -> None:
        chosen = self.chosen
        for button in self.focus.widgets:
            if button.group == "gems":
                button.enabled = self._gems or bool(chosen and chosen.gems)
            elif chosen and button.group == "card":
                button.enabled = (
                    chosen.watchable if button.label == "Watch best" else not chosen.error
                )

    def _run(self, records: CategoryRecords | None, practice: bool = False) -> None:
        if records and not records.error:
            self._loading = CourseLoading(records.category, practice)

    def _start_if_loaded(self, loading: CourseLoading) -> None:
        if not loading.course.done():
            return
        self._loading = None
        try:
            self.go.run(RunSession(self.game, loading.course.result(), loading.practice))
        except ChaseError as error:
            self.game.notify(str(error))

    def _watch(self) -> None:
        best = self.chosen.best if self.chosen else None
        if best and (replay := self.game.records.replay(best)):
            self.go.watch(replay, best.path)
        else:
            self.game.notify("Its replay cannot be read.")
