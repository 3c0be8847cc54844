"""Measures levels for docs/campaign.md: `python -m tests.campaign.figures [ID...]`.

With no ids it measures every level, on all cores, and redraws the contact sheet.
"""

import fcntl
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from chase.level.load import load_level
from chase.level.rules import fingerprint
from chase.level.units import TICK_RATE
from chase.packs.catalogue import campaign, find_level
from chase.playtest.session import MODEL_LIMIT, Playtest, PlaytestBudget
from chase.playtest.skill import Style, modelled_style
from chase.playtest.tries import MINUTE, Order, play
from chase.render.fonts import game_font
from chase.render.stills import picture_of
from chase.replay.storage import read_replay

PAGE = Path(__file__).parents[2] / "docs" / "campaign.md"
TRIES, AIMLESS = 20, 5


class Figures(NamedTuple):
    solved: bool  # by the search, unaided, in a minute of one core
    wins: list[float]  # the modelled player's times
    aimless: int


def measure(level_id):
    rules = load_level(find_level(level_id)).rules
    search = Playtest(rules, PlaytestBudget(60, cpu=True, tries=0, aimless=0))
    search.run(until=lambda: search.search.solved)
    modelled = (play(rules, Order("model", modelled_style(n), MODEL_LIMIT)) for n in range(TRIES))
    aimless = (play(rules, Order("aimless", Style(seed=n + 1), MINUTE)) for n in range(AIMLESS))
    wins = sorted(one.ticks / TICK_RATE for one in modelled if one.won)
    return Figures(search.search.solved, wins, sum(one.won for one in aimless))


def stamp(level):
    """Left in a level's row, so that a test can tell when its play has changed since."""
    return f"<!-- {fingerprint(level.rules)[:8]} -->"


def plain_cells(entry, level):
    """The cells that need no playtest."""
    info = level.look.info
    proof = read_replay(entry.proof).ticks / TICK_RATE if entry.proof else float("nan")
    medals = (f"{seconds:g}" for seconds in (info.ace, info.gold, info.silver, info.bronze))
    return [f"`{entry.id}` {stamp(level)}", info.title, f"{proof:.2f}", *medals]


def measured_cells(figures):
    wins = figures.wins
    times = [f"{wins[0]:.1f}", f"{median(wins):.1f}"] if wins else ["", ""]
    return [
        f"{len(wins) / TRIES:.0%}",
        *times,
        str(figures.aimless),
        "yes" if figures.solved else "no",
    ]


def rows_in(text):
    rows = re.finditer(r"^\| (`([a-z/]+-\d)` .*) \|$", text, re.MULTILINE)
    return {row[2]: row[1].split(" | ") for row in rows}


def update_page(level_id, figures):
    """Also refreshes the titles, proofs and medals of the rows that are still current."""
    with PAGE.open("r+", encoding="utf-8") as page:
        fcntl.flock(page, fcntl.LOCK_EX)
        text = page.read()
        old, lines = rows_in(text), []
        for entry in campaign().levels:
            cells = old.get(entry.id)
            if entry.id == level_id or (cells and level_id is None):
                plain = plain_cells(entry, load_level(entry.path))
                if entry.id == level_id:
                    cells = plain + measured_cells(figures)
                elif cells[0] == plain[0]:
                    cells = plain + cells[len(plain) :]
            lines += [f"| {' | '.join(cells)} |\n"] if cells else []
        page.seek(0)
        page.write(re.sub(r"(?<=-\|\n)(\| `.*\n)*", lambda _: "".join(lines), text, count=1))
        page.truncate()


def draw_sheet(levels, name, size=(288, 162), columns=6, gap=12, caption=26):
    across, down = size[0] + gap, size[1] + caption + gap
    rows = -(-len(levels) // columns)
    sheet = Image.new("RGB", (columns * across + gap, rows * down + gap), (4, 5, 12))
    pen, font = ImageDraw.Draw(sheet), game_font("Bold", 15)
    for number, entry in enumerate(levels):
        x, y = gap + number % columns * across, gap + number // columns * down
        level = load_level(entry.path)
        picture, _ = picture_of(
            level, min(size[0] / level.rules.width, size[1] / level.rules.height)
        )
        sheet.paste(ImageOps.pad(picture, size, color=level.theme.palette.deep), (x, y))
        words = f"{entry.path.stem}  {level.look.info.title}"
        pen.text((x, y + size[1] + caption / 2), words, (170, 179, 194), font, anchor="lm")
    sheet.save(PAGE.parent / "images" / name, quality=88, subsampling=0)


def main(ids):
    with ProcessPoolExecutor(1 if ids else None) as pool:
        wanted = ids or [entry.id for entry in campaign().levels]
        for level_id, figures in zip(wanted, pool.map(measure, wanted), strict=True):
            print(level_id, *measured_cells(figures), flush=True)
            update_page(level_id, figures)
    update_page(None, None)
    if not ids:
        draw_sheet(campaign().levels, "campaign.jpg")


if __name__ == "__main__":
    main(sys.argv[1:])
