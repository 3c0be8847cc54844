"""The player's settings, in a JSON file that is meant to be read and may be edited."""

import copy
import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from chase.files import keep_damaged_copy, write_atomically
from chase.profile.bindings import (
    ACTIONS,
    DEVICES,
    LATER_ACTIONS,
    Bindings,
    control_named,
    default_bindings,
    device_of,
)
from chase.replay.replay import MAX_RUNNER
from chase.resources import data_folder

VERSION = 1
LARGEST = 1 << 22  # bytes; a real file has about 3,000, and a line for each of Your maps
NEWER = "settings.json is from a newer chase, so changes are not saved. Update chase."

GhostChoice = Literal["off", "best", "medal", "file", "proof", "all"]
PaceChoice = Literal["best", "segments", "medal", "file"]
Share = Annotated[float, Meta(ge=0, le=1)]


class Settings(msgspec.Struct, kw_only=True):
    volume: Share = 1.0
    music_volume: Share = 0.8
    effects_volume: Share = 1.0
    fullscreen: bool = False
    vsync: bool = True
    effects: Literal["auto", "low", "medium", "high"] = "auto"
    reduced_motion: bool = False
    reduced_flashes: bool = False
    mouse_sensitivity: Annotated[float, Meta(ge=0.25, le=3)] = 1.0
    lure_speed: Annotated[float, Meta(ge=0.25, le=3)] = 1.0  # by keys or stick
    dead_zone: Annotated[float, Meta(ge=0, le=0.6)] = 0.2
    game_speed: Annotated[float, Meta(ge=0.3, le=1)] = 1.0
    hold_to_rub: bool = False
    all_levels_open: bool = False
    runner: Annotated[str, Meta(max_length=MAX_RUNNER)] = ""
    ghost: GhostChoice = "best"  # who is raced beside the best
    compare: PaceChoice = "best"
    ghost_file: str = ""  # the replay that was last dropped on a level or given to --ghost
    splits_panel: bool = True
    input_display: bool = False
    livesplit: bool = False
    livesplit_server: Annotated[str, Meta(max_length=300)] = "localhost"  # or host:port
    maps: list[str] = []  # that were dropped on the window or named to `chase play`
    learned: list[str] = []  # the first-time hints that are no longer shown
    bindings: Bindings = msgspec.field(default_factory=default_bindings)


TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings)}


class SettingsFile:
    """Never raises: what goes wrong is added to `notices`, and the game goes on."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "settings.json"
        self.settings = Settings()
        self.notices: list[str] = []
        self.trouble = ""  # why the latest changes are not saved
        try:
            written, slip = _parse(self._read())
        except OSError as error:
            written, slip = {}, f"cannot be read: {error.strerror}"
        if slip:
            self.notices.append(f"{self.path.name} {slip}.")
        for name, value in written.items():
            self._take(_tidy(name), value)
        self._saved = copy.deepcopy(self.settings)

    def save(self) -> None:
        """Put what this game has changed into the file as it now is, and leave the rest alone."""
        if self.settings == self._saved:
            self.trouble = ""
            return
        try:
            written, slip = _parse(data := self._read())
            if _is_newer(written.get(_key(written, "version"))):
                self._fail(NEWER)
                return
            if slip:
                kept = keep_damaged_copy(self.path, self.path.read_bytes())
                self.notices.append(
                    f"{self.path.name} is mended. What you typed is in {kept.name}."
                )
            if not data:
                written = {"version": VERSION, **msgspec.to_builtins(self.settings)}
            self._merge(written)
            text = json.dumps(written, indent=2, ensure_ascii=False) + "\n"
            write_atomically(self.path, text.encode(errors="backslashreplace"))
            self._saved, self.trouble = copy.deepcopy(self.settings), ""
        except OSError as error:
            self._fail(f"Settings cannot be saved in {self.path}: {error.strerror}.")

    def _read(self) -> bytes:
        try:
            with self.path.open("rb") as file:
                return file.read(LARGEST)
        except (FileNotFoundError, NotADirectoryError):
            return b""

    def _fail(self, why: str) -> None:
        if why != self.trouble:
            self.notices.append(why)
        self.trouble = why

    def _merge(self, written: dict[str, Any]) -> None:
        for name in TYPES:
            old, new = getattr(self._saved, name), getattr(self.settings, name)
            key = _key(written, name)
            if new == old:
                continue
            if name == "bindings":
                new = _merged_bindings(written.get(key), old, new)
            elif isinstance(new, list):
                theirs = _listed(written.get(key) or [])
                mine = [item for item in new if item not in old or item in theirs]
                new = mine + [item for item in theirs if item not in old and item not in new]
            written[key] = new

    def _take(self, name: str, value: Any) -> None:
        if name == "version":
            if _is_newer(value):
                self._fail(NEWER)
        elif name == "bindings" and isinstance(value, dict):
            for action, controls in value.items():
                self._take_binding(_tidy(action), controls)
            bindings, named = self.settings.bindings, set(map(_tidy, value)) & set(ACTIONS)
            taken = {control for action in named for control in bindings[action]}
            for action in set(LATER_ACTIONS) - named:
                bindings[action] = [one for one in bindings[action] if one not in taken]
        elif name not in TYPES:
            self.notices.append(f'Settings: there is no setting "{name[:40]}".')
        elif TYPES[name] == list[str]:
            for item in _listed(value):
                if isinstance(item, str):
                    getattr(self.settings, name).append(item)
                else:
                    self._pass_over(name, item)
        else:
            try:
                tidied = value if name in ("ghost_file", "runner") else _tidy(value)
                setattr(self.settings, name, msgspec.convert(tidied, TYPES[name], strict=False))
            except (msgspec.ValidationError, UnicodeError):
                self._pass_over(name, value)

    def _take_binding(self, action: str, value: Any) -> None:
        if action not in ACTIONS:
            self.notices.append(f'Settings: there is no action "{action[:40]}" to bind.')
            return
        controls = [control for typed in _listed(value) if (control := control_named(typed))]
        for typed in _listed(value):
            if not control_named(typed):
                self._pass_over(action, typed)
                # A typo must not leave the action dead on the device that it was meant for.
                taken, meant = set(map(device_of, controls)), _device(typed)
                defaults = ACTIONS[action].defaults.split()
                controls += [c for c in defaults if device_of(c) in {meant or device_of(c)} - taken]
        self.settings.bindings[action] = list(dict.fromkeys(controls))

    def _pass_over(self, name: str, value: Any) -> None:
        shown = json.dumps(value)[:40]
        self.notices.append(f'Settings: "{name}" cannot be {shown}, so that is passed over.')


def _parse(data: bytes) -> tuple[dict[str, Any], str]:
    """What a file says, and what is wrong with it as JSON, if anything."""
    found, slip = None, "is damaged"
    try:
        if isinstance(found := json.loads(data or b"{}"), dict):
            return found, ""
    except json.JSONDecodeError as error:
        import json_repair

        with suppress(ValueError, RecursionError):
            found = json_repair.loads(error.doc)
        slip = f"has a slip at line {error.lineno} ({error.msg.lower()})"
    except UnicodeError:
        return _parse(data.decode(errors="replace").encode())[0], "is not saved as UTF-8"
    except (ValueError, RecursionError):
        pass
    return found if isinstance(found, dict) else {}, slip


def _merged_bindings(written: Any, old: Bindings, new: Bindings) -> dict[str, Any]:
    """The file's bindings, with this game's on each device where it has changed an action's."""
    merged = written if isinstance(written, dict) else {}
    for action in ACTIONS:
        if changed := set(map(device_of, set(old[action]) ^ set(new[action]))):
            key = _key(merged, action)
            theirs = _listed(merged.get(key, old[action]))
            mine = [control for control in new[action] if device_of(control) in changed]
            merged[key] = [typed for typed in theirs if _device(typed) not in changed] + mine
    return merged


def _key(written: dict[str, Any], name: str) -> str:
    """A name as the file spells it."""
    return next((key for key in reversed(written) if _tidy(key) == name), name)


def _device(typed: object) -> str | None:
    return next((device for device in DEVICES if _tidy(str(typed)).startswith(device)), None)


def _is_newer(version: object) -> bool:
    return isinstance(version, int | float) and version > VERSION


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _tidy(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value
