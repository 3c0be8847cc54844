"""Reads and writes `pack.toml`, which docs/packs.md describes. A fault is told with its line."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any, NamedTuple, NoReturn

from chase.errors import ChaseError, did_you_mean, likely
from chase.files import name_as_text, read_at_most
from chase.level.themes import DEFAULT_THEME, THEME_NAMES
from chase.level.units import LONGEST_TEXT
from chase.packs.names import why_not_portable
from chase.tiled.errors import Place
from chase.tiled.limits import Budget
from chase.tiled.sniff import is_map

MANIFEST = "pack.toml"
FORMAT = 1  # raise it when a pack of today's would play otherwise in an earlier game
MAX_LEVELS = 1000  # in a pack, and so in a run
LARGEST = 1 << 20  # bytes
ID = re.compile(r"\w[\w-]{0,63}")


class ManifestWorld(NamedTuple):
    id: str
    title: str
    description: str
    theme: str
    unlock_after: int
    levels: list[Path]


class Manifest(NamedTuple):
    id: str
    title: str
    author: str
    version: str
    description: str
    ending: str
    worlds: list[ManifestWorld]


def read_manifest(path: Path, taken: Collection[str] = ()) -> Manifest:
    """Raises ChaseError for the first fault. `taken` has the ids that the pack may not have."""
    text = _decoded(path, read_at_most(path, LARGEST))
    table = _top_table(path, text)
    heading = _heading(table)
    if heading.id in taken:
        table.refuse("id", f"the id {heading.id!r} is one of the game's own. Choose another.")
    # Where each world begins: at its header, or failing that where the list of them does.
    starts = [found.start() for found in re.finditer(r"(?im)^[ \t]*\[\[", text)]
    worlds: list[ManifestWorld] = []
    names: set[str] = set()
    for index, world in enumerate(table.list("worlds", dict, "tables, each headed [[worlds]]")):
        start, end, *_ = *(starts[index:] or [table.find("worlds")]), len(text)
        inner = _Table(path, text, start, end, world, ManifestWorld._fields)
        worlds.append(_world(inner, worlds, names))
    return heading._replace(worlds=worlds)


def read_heading(path: Path, data: bytes) -> Manifest:
    """Without its worlds, so no map is looked for. `path` is only for messages."""
    return _heading(_top_table(path, _decoded(path, data)))


def manifest_text(manifest: Manifest, folder: Path) -> str:
    """With no comments, and its levels' paths taken from `folder`."""
    lines = [f"format = {FORMAT}", *_lines(manifest._replace(worlds=[]))]
    for world in manifest.worlds:
        names = (
            unicodedata.normalize("NFC", p.relative_to(folder).as_posix()) for p in world.levels
        )
        listed = "".join(f"    {toml_value(name)},\n" for name in names)
        lines += ["", "[[worlds]]", *_lines(world._replace(levels=[])), f"levels = [\n{listed}]"]
    return "\n".join(lines) + "\n"


def id_of_name(name: str) -> str:
    id = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFKC", name).lower())
    return id.strip("-")[:60] or "pack"


def default_manifest(name: str) -> str:
    """For a folder of that name which has none."""
    return f"id = {toml_value(id_of_name(name))}\ntitle = {toml_value(name_as_text(name))}\n"


def toml_value(value: str | int) -> str:
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _lines(table: Manifest | ManifestWorld) -> list[str]:
    return [f"{key} = {toml_value(value)}" for key, value in table._asdict().items() if value]


def _top_table(path: Path, text: str) -> "_Table":
    try:
        values = tomllib.loads(text, parse_float=str)  # so that version 1.10 is not 1.1
    except (ValueError, RecursionError) as error:
        raise _syntax_error(path, text, error) from None
    # Before the keys are looked at, since a later format may have more of them.
    if isinstance(version := values.get("format"), int) and version > FORMAT:
        raise ChaseError(f"{path}: this pack is from a newer game. Update chase.")
    return _Table(path, text, 0, len(text), values, (*Manifest._fields, "format"))


def _heading(table: "_Table") -> Manifest:
    id = table.id()
    if why := why_not_portable(PurePosixPath(id)):
        table.refuse("id", f"the id {why}. Choose another.")
    if table.text("format") not in ("", *map(str, range(1, FORMAT + 1))):
        table.refuse("format", f"'format' must be {FORMAT}. Your own number goes in 'version'.")
    title, author, version, description, ending = map(table.text, Manifest._fields[1:6])
    return Manifest(id, title or id, author, version, description, ending, [])


class _Table:
    """A table's values, by keys that match in any letter case, and where it lies in the file."""

    def __init__(
        self,
        path: Path,
        text: str,
        start: int,
        end: int,
        values: dict[str, Any],
        keys: tuple[str, ...],
    ) -> None:
        self.path, self._text, self._span = path, text, (start, end)
        self._values: dict[str, Any] = {}
        for typed, value in values.items():
            if (key := typed.strip().lower()) in self._values:
                self.refuse(typed, f"{key!r} is given twice. Remove one.")
            if key not in keys:
                advice = did_you_mean(key, keys) or f"Use {', '.join(keys)}."
                if key in Manifest._fields:
                    advice = "Move it above the first [[worlds]]."
                self.refuse(typed, f"there is no key {typed[:40]!r} here. {advice}")
            self._values[key] = value

    def find(self, name: str, skip: int = 0) -> int:
        """Where a key or a quoted value stands. The parser keeps no places, so it is looked for."""
        name = re.escape(name).replace(r"\\", r"\\+")
        pattern = rf"""(?im)^[^#\n]*?(["']{name}["']|(?<![\w-]){name}[ \t]*[=\]])"""
        places = re.compile(pattern).finditer(self._text, *self._span)
        lines = [found.start() for found in places] or [self._span[0]]
        return lines[min(skip, len(lines) - 1)]

    def refuse(self, name: str, cause: str, skip: int = 0) -> NoReturn:
        line = self._text.count("\n", 0, self.find(name, skip)) + 1
        raise ChaseError(f"{self.path}, line {line}: {cause}")

    def text(self, key: str) -> str:
        value = self._values.get(key, "")
        if type(value) not in (str, int):
            self.refuse(key, f"{key!r} must be text. Put it between quotes.")
        if len(text := str(value).strip()) > LONGEST_TEXT:
            self.refuse(key, f"{key!r} is past the limit of {LONGEST_TEXT:,} characters.")
        return text

    def id(self) -> str:
        if not ID.fullmatch(id := unicodedata.normalize("NFKC", self.text("id")).lower()):
            cause = f"{id[:70]!r} cannot be an id" if id else "an id is missing"
            self.refuse(
                "id", f'{cause}. Use up to 64 letters, digits, - and _, as in id = "heist".'
            )
        return id

    def list(self, key: str, kind: type, of: str) -> list[Any]:
        """One value may stand for a list of one."""
        values = self._values.get(key, [])
        values = values if isinstance(values, list) else [values]
        if not all(isinstance(value, kind) for value in values):
            self.refuse(key, f"{key!r} must be a list of {of}.")
        return values


def _world(table: _Table, earlier: list[ManifestWorld], names: set[str]) -> ManifestWorld:
    """`names` has the world ids and level names so far, which share one space of categories."""
    clash = "is already the name of a world or a level of this pack. Rename one."
    if (id := table.id()).casefold() in names:
        table.refuse("id", f"{id!r} {clash}")
    names.add(id.casefold())
    listed = table.list("levels", str, "file names, each between quotes")
    if not listed:
        table.refuse("levels", f'the world {id!r} has no levels. Add levels = ["first.tmx"].')
    if len(listed) + sum(len(world.levels) for world in earlier) > MAX_LEVELS:
        table.refuse("levels", f"a pack is limited to {MAX_LEVELS:,} levels. Split it.")
    levels = [_map_path(table, name) for name in listed]
    for index, (name, path) in enumerate(zip(listed, levels, strict=True)):
        if path.stem.casefold() in names:
            table.refuse(name, f"{path.stem!r} {clash}", listed[:index].count(name))
        names.add(path.stem.casefold())

    theme = table.text("theme").lower() or DEFAULT_THEME
    if theme not in THEME_NAMES:
        advice = did_you_mean(theme, THEME_NAMES) or f"Use {', '.join(THEME_NAMES)}."
        table.refuse("theme", f"there is no theme {theme[:40]!r}. {advice}")
    most = len(earlier[-1].levels) if earlier else 0
    clears = re.fullmatch(r"([0-9]{1,9})(\.0*)?", table.text("unlock_after") or "0")
    if not clears or int(clears[1]) > most:
        rule = f"a whole number from 0 to {most}, the levels of the world before"
        table.refuse("unlock_after", f"'unlock_after' must be {rule if most else '0 at first'}.")
    title, description = table.text("title") or id, table.text("description")
    return ManifestWorld(id, title, description, theme, int(clears[1]), levels)


def _map_path(table: _Table, name: str) -> Path:
    inside = PurePosixPath(name.strip().replace("\\", "/"))
    if PureWindowsPath(inside).anchor or ".." in inside.parts:
        table.refuse(name, f"{name[:200]!r} is outside the pack. Move the map into its folder.")
    if not is_map(path := table.path.parent / inside) and not is_map(
        path := _as_spelt(table, inside)
    ):
        like = likely_map(path)
        advice = f"Did you mean {inside.with_name(like.name)}?" if like else "Name a map's file."
        table.refuse(name, f"there is no map {name[:200]!r}. {advice}")
    return path


def _as_spelt(table: _Table, inside: PurePosixPath) -> Path:
    """Windows and macOS take a name in any letter case, and with its accents in either form."""
    from chase.tiled.links import Links  # it brings numpy, which the menu starts without

    with suppress(ChaseError):
        if found := Links(Budget()).follow(str(inside), Place(table.path), "property").found:
            return found
    return table.path.parent / inside


def likely_map(path: Path) -> Path | None:
    """The map beside a missing one whose name it misspells, or gives without its ending."""
    try:
        maps = [each for each in path.parent.iterdir() if each.suffix.lower() in (".tmx", ".tmj")]
    except (OSError, ValueError):
        return None
    by_stem = {each.stem.lower(): each for each in sorted(maps)}
    return by_stem.get(likely(path.stem.lower(), by_stem, cutoff=0.75) or "")


def _decoded(path: Path, data: bytes) -> str:
    if len(data) > LARGEST:
        raise ChaseError(f"{path}: a manifest is limited to 1 MiB. Split the pack.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ChaseError(f"{path}, line {line}: this is not UTF-8. Save it as UTF-8.") from None
    return re.sub(r"\r\n?", "\n", text).strip("\ufeff\x1a")


def _syntax_error(path: Path, text: str, error: Exception) -> ChaseError:
    cause, _, where = str(error)[:200].partition(" (at ")
    lines = text.rstrip().split("\n")
    number = int(found[0]) if (found := re.search("[0-9]+", where)) else len(lines)
    advice = 'Write each line as key = "text", and a list as ["a.tmx", "b.tmx"].'
    for signs, fix in (
        ("“”’", "Use straight quotes."),
        ("\\", "Write / in place of \\."),
        ("\u00a0\u3000", "Type its spaces again: one is not an ordinary space."),
    ):
        if set(signs).intersection(lines[min(number, len(lines)) - 1]):
            advice = fix
    return ChaseError(f"{path}, line {number}: this is not TOML ({cause.lower()}). {advice}")
