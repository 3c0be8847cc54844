import json
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chase.profile.settings import TYPES, Settings, SettingsFile

SAMPLE = Path(__file__).with_name("settings-v1.json")


@pytest.fixture
def path(home):
    return home / "settings.json"


def test_changes_come_back_and_the_file_is_readable(path):
    file = SettingsFile()
    file.save()
    assert not path.exists()
    file.settings.volume = 0.3
    file.settings.bindings["boost"] = ["key:b"]
    file.save()
    assert SettingsFile().settings == file.settings
    assert '\n  "version": 1,\n  "volume": 0.3,\n' in path.read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_version_1_is_read_however_an_editor_saved_it(path, encoding):
    path.write_bytes(SAMPLE.read_text().replace("\n", "\r\n").encode(encoding))
    file = SettingsFile()
    assert not file.notices
    assert (file.settings.volume, file.settings.effects) == (0.5, "medium")
    assert file.settings.bindings["boost"] == ["key:b", "pad:lefttrigger"]


def test_case_spaces_and_quoted_values_are_forgiven(path):
    path.write_text('{" Effects ": "LOW", "volume": "0.5", "vsync": "False"}')
    file = SettingsFile()
    assert (file.settings, file.notices) == (Settings(effects="low", volume=0.5, vsync=False), [])


@pytest.mark.parametrize("bad", ["7", "-1", "NaN", '"loud"', "null", "[]", "1e999", "true"])
def test_a_bad_value_falls_back_alone_with_a_notice(path, bad):
    path.write_text(f'{{"volume": {bad}, "vsync": false}}')
    file = SettingsFile()
    assert file.settings == Settings(vsync=False)
    (notice,) = file.notices
    assert '"volume"' in notice


def test_a_bad_binding_falls_back_alone(path):
    path.write_text('{"bindings": {"fire": ["joystick:9"], "lock": "Key:L", "fly": []}}')
    file = SettingsFile()
    assert file.settings.bindings == Settings().bindings | {"lock": ["key:l"]}
    assert len(file.notices) == 2


def test_an_unknown_name_is_reported_and_kept(path):
    path.write_text('{"volum": 0.1}')
    file = SettingsFile()
    file.settings.vsync = False
    file.save()
    assert "volum" in file.notices[0]
    assert json.loads(path.read_text())["volum"] == 0.1


@pytest.mark.parametrize(
    "damage", [b"", b'{"volume": 0.', b"[1]", b"\xff\x00\xfe", b"[" * 200_000], ids=len
)
def test_a_damaged_file_is_set_aside(path, damage):
    path.write_bytes(damage)
    file = SettingsFile()
    assert file.settings == Settings()
    assert "settings.damaged-1.json" in file.notices[0]
    assert path.with_name("settings.damaged-1.json").read_bytes() == damage


def test_a_slip_in_the_json_is_placed(path):
    path.write_text('{\n"volume": 0.5\n"vsync": false\n}')
    assert "line 3" in SettingsFile().notices[0]


def test_a_newer_games_file_is_read_and_left_untouched(path):
    path.write_text(text := '{"version": 2, "volume": 0.5}')
    file = SettingsFile()
    assert file.settings.volume == 0.5
    file.settings.volume = 0.1
    file.save()
    assert path.read_text() == text
    assert "newer" in file.notices[0]


def test_a_failed_save_leaves_the_old_file_and_a_notice(path, monkeypatch):
    path.write_text(text := '{"volume": 0.5}')
    file = SettingsFile()

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    file.settings.volume = 0.1
    file.save()
    assert [each.read_text() for each in path.parent.iterdir()] == [text]
    assert "No space left" in file.notices[0]


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(st.characters()),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["fire", "x"]), inner),
    max_leaves=4,
)


@given(st.fixed_dictionaries(dict.fromkeys([*TYPES, "version"], ANY_JSON)))
def test_any_values_give_usable_settings(path, values):
    path.write_text(json.dumps(values))
    settings = SettingsFile().settings
    assert msgspec.convert(msgspec.to_builtins(settings), Settings) == settings


def test_the_window_shows_the_notice(path, open_game):
    path.write_text('{"volume": 11}')
    open_game().see('"volume" cannot be 11')
