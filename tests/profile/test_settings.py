import json
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chase.profile.bindings import control_named, rebind
from chase.profile.settings import TYPES, Settings, SettingsFile

SAMPLE = Path(__file__).parent / "samples" / "settings-1.json"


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


def test_a_typo_in_a_list_costs_only_itself_and_stays_in_the_file(path):
    typed = {"maps": ["/a.tmx", 3], "volume": "loud", "bindings": {"boost": ["key:x", "pad:lbb"]}}
    path.write_text(json.dumps(typed))
    file = SettingsFile()
    assert file.settings.maps == ["/a.tmx"]
    assert file.settings.bindings["boost"] == ["key:x", "pad:righttrigger"]
    assert len(file.notices) == 3
    file.settings.maps.insert(0, "/b.tmx")
    rebind(file.settings.bindings, "boost", "key", "key:z")
    file.save()
    assert json.loads(path.read_text()) == typed | {
        "maps": ["/b.tmx", "/a.tmx", 3],
        "bindings": {"boost": ["pad:lbb", "key:z"]},
    }


@pytest.mark.parametrize(
    ("typed", "control"),
    [
        pair.split(" = ")
        for pair in (
            "key:return = key:enter", "key:lshift = key:shift", "Key: Left Shift = key:shift",
            "key:Control_L = key:ctrl", "key:esc = key:escape", "key:Page Up = key:pageup",
            "key:KP_5 = key:num_5", "key:numpad enter = key:enter", "key:num lock = key:numlock",
            "key:ArrowLeft = key:left", "key:. = key:period", "key:= = key:equal",
            "key:- = key:minus", "key:cmd = key:super", "pad:LB = pad:leftshoulder",
            "pad:dpad-up = pad:dpad-up", "pad:left trigger = pad:lefttrigger",
        )
    ],
)  # fmt: skip
def test_controls_are_known_by_their_usual_names(typed, control):
    assert control_named(typed) == control


@pytest.mark.parametrize("typed", ["key:retrun", "key:f99", "key:12", "key:", "space", 7, None])
def test_an_unknown_key_gets_a_notice_and_leaves_the_action_alive(path, typed):
    path.write_text(json.dumps({"bindings": {"lock": [typed]}}))
    file = SettingsFile()
    assert "key:space" in file.settings.bindings["lock"]
    assert json.dumps(typed) in file.notices[0]


def test_a_save_keeps_what_an_editor_or_a_second_game_changed(path):
    path.write_text('{"maps": ["/old.tmx"], " Volume ": 0.9}')
    first, second = SettingsFile(), SettingsFile()
    path.write_text('{"maps": [], " Volume ": 0.9, "livesplit_server": "Büro"}', encoding="utf-8")
    for game, name, action in ((first, "/1.tmx", "fire"), (second, "/2.tmx", "lock")):
        game.settings.maps.insert(0, name)
        game.settings.learned.append(action)
        rebind(game.settings.bindings, action, "key", "key:k")
        game.save()
    first.settings.volume = 0.2
    first.save()
    assert json.loads(path.read_bytes()) == {
        "maps": ["/2.tmx", "/1.tmx"],
        " Volume ": 0.2,
        "livesplit_server": "Büro",
        "learned": ["lock", "fire"],
        "bindings": {"fire": ["mouse:left", "pad:a", "key:k"], "lock": ["pad:x", "key:k"]},
    }


@pytest.mark.parametrize(
    "damage", [b'{"volume": 0,5', b"[1]", b"\xff\x00\xfe", b"[" * 200_000], ids=len
)
def test_a_damaged_file_is_left_until_a_save_and_then_kept_beside_it(path, damage):
    path.write_bytes(damage)
    file = SettingsFile()
    file.save()
    assert (file.settings, bool(file.notices), path.read_bytes()) == (Settings(), True, damage)
    file.settings.vsync = False
    file.save()
    assert "settings.damaged-1.json" in file.notices[-1]
    assert path.with_name("settings.damaged-1.json").read_bytes() == damage
    assert not SettingsFile().settings.vsync


@pytest.mark.parametrize(
    "text",
    [
        b'{\n"volume": 0.5\n"vsync": false\n}',
        b'{\n"volume": 0.5,\n"vsync": False}',
        b'{\n"volume": 0.5,\n// quiet\n"vsync": false}',
        b'{\n"volume": 0.5,\n"vsync": false,}',
    ],
)
def test_a_slip_in_the_json_is_placed_and_costs_no_value(path, text):
    path.write_bytes(text)
    file = SettingsFile()
    assert file.settings == Settings(volume=0.5, vsync=False)
    assert "line 3" in file.notices[0]
    file.settings.effects = "low"
    file.save()
    assert json.loads(path.read_text()) == {"volume": 0.5, "vsync": False, "effects": "low"}


def test_a_letter_in_another_encoding_costs_no_other_value(path):
    path.write_bytes('{"ghost_file": "café.chase", "volume": 0.5}'.encode("cp1252"))
    file = SettingsFile()
    assert (file.settings.volume, "UTF-8" in file.notices[0]) == (0.5, True)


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
    file.save()
    (notice,) = file.notices
    assert "No space left" in notice and file.trouble
    monkeypatch.undo()
    file.save()
    assert (json.loads(path.read_text()), file.trouble) == ({"volume": 0.1}, "")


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


def test_a_later_action_leaves_alone_a_control_that_the_player_had_bound(tmp_path):
    (path := tmp_path / "settings.json").write_text('{"bindings": {"boost": ["key:x"]}}')
    bindings = SettingsFile(path).settings.bindings
    assert (bindings["load_moment"], bindings["save_moment"]) == (["pad:leftstick"], ["key:z"])
