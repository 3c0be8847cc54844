"""The player's settings, in a JSON file that is meant to be read and may be edited."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from chase.files import set_aside, write_atomically
from chase.profile.bindings import ACTIONS, Bindings, default_bindings, is_control
from chase.profile.home import data_folder

VERSION = 1
LARGEST = 1 << 20  # bytes; a real file has about 3,000

GhostChoice = Literal["off", "best", "proof", "file"]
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
    ghost: GhostChoice = "best"
    ghost_file: str = ""  # the replay that was last dropped on a level or given to --ghost
    splits_panel: bool = True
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
        self._writable = True
        self._unknown: dict[str, Any] = {}  # written back, so that a slip loses nothing
        for name, value in self._read().items():
            self._take(name, value)
        self._saved = self._encoded()

    def save(self) -> None:
        """Write the settings if they have changed."""
        data = self._encoded()
        if data == self._saved or not self._writable:
            return
        self._saved = data
        try:
            write_atomically(self.path, data)
        except OSError as error:
            self.notices.append(f"Settings cannot be saved in {self.path}: {error.strerror}.")

    def _encoded(self) -> bytes:
        plain = {"version": VERSION, **msgspec.to_builtins(self.settings), **self._unknown}
        return json.dumps(plain, indent=2).encode() + b"\n"

    def _read(self) -> dict[str, Any]:
        try:
            with self.path.open("rb") as file:
                data = file.read(LARGEST + 1)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            self._leave_alone(f"{self.path} cannot be read: {error.strerror}.")
            return {}
        found, where = None, ""
        try:
            found = json.loads(data) if len(data) <= LARGEST else None
        except json.JSONDecodeError as error:
            where = f" at line {error.lineno} ({error.msg.lower()})"
        except (ValueError, RecursionError):
            pass
        if isinstance(found, dict):
            return found
        try:
            aside = set_aside(self.path)
            self.notices.append(f"The settings file is damaged{where}. It is kept as {aside.name}.")
        except OSError:
            self._leave_alone(f"{self.path} is damaged and cannot be moved.")
        return {}

    def _leave_alone(self, why: str) -> None:
        self._writable = False
        self.notices.append(f"{why} Changes to settings last until you quit.")

    def _take(self, written: str, value: Any) -> None:
        name = _tidy(written)
        if name == "version":
            if isinstance(value, int | float) and value > VERSION:
                self._leave_alone("The settings file is from a newer version of chase.")
        elif name == "bindings" and isinstance(value, dict):
            for action, controls in value.items():
                self._take_binding(_tidy(action), controls)
        elif name in TYPES:
            try:
                typed = msgspec.convert(
                    value if name == "ghost_file" else _tidy(value), TYPES[name], strict=False
                )
                setattr(self.settings, name, typed)
            except (msgspec.ValidationError, UnicodeError):
                self._fall_back(name, value)
        else:
            self._unknown[written] = value
            self.notices.append(f'Settings: there is no setting "{written[:40]}".')

    def _take_binding(self, action: str, value: Any) -> None:
        listed = value if isinstance(value, list) else [value]
        controls = [_tidy(control) for control in listed]
        if action not in ACTIONS:
            self.notices.append(f'Settings: there is no action "{action[:40]}" to bind.')
        elif all(isinstance(control, str) and is_control(control) for control in controls):
            self.settings.bindings[action] = list(dict.fromkeys(controls))
        else:
            self._fall_back(action, value)

    def _fall_back(self, name: str, value: Any) -> None:
        shown = json.dumps(value)[:40]
        self.notices.append(f'Settings: "{name}" cannot be {shown}, so it has its default.')


def _tidy(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value
