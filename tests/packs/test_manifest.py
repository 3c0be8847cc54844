import pytest
from hypothesis import given
from hypothesis import strategies as st

from chase.errors import ChaseError
from chase.packs.manifest import read_manifest

CLEAN = """\
id = "heist"
title = "Le Café 強盗"
version = "1.10"

[[worlds]]
id = "vault"
levels = ["lobby.tmx", "in/lasers.tmx"]

[[worlds]]
id = "roof"  # not the "lobby.tmx" again
theme = "deep"
unlock_after = 2
levels = [
    "vent.tmx",
    "mast.tmx",
]
"""


@pytest.fixture
def read(tmp_path):
    (tmp_path / "in").mkdir()
    for name in ("lobby", "in/lasers", "vent", "mast"):
        (tmp_path / f"{name}.tmx").touch()

    def reading(text, encoding="utf-8"):
        (tmp_path / "pack.toml").write_bytes(text.encode(encoding, "replace"))
        return read_manifest(tmp_path / "pack.toml")

    return reading


def test_what_is_left_out_has_a_default(read, tmp_path):
    manifest = read(CLEAN)
    assert manifest[:5] == ("heist", "Le Café 強盗", "", "1.10", "")
    assert manifest.worlds == [
        ("vault", "vault", "", "homing", 0, [tmp_path / "lobby.tmx", tmp_path / "in/lasers.tmx"]),
        ("roof", "roof", "", "deep", 2, [tmp_path / "vent.tmx", tmp_path / "mast.tmx"]),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_it_reads_alike_however_an_editor_saved_it(read, encoding, ending):
    assert read(CLEAN.replace("\n", ending), encoding) == read(CLEAN)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"1.10"', "1.10"),
        ('id = "heist"', 'ID = " Heist "'),
        ("worlds", "Worlds"),
        ('"in/lasers.tmx"', r"'in\lasers.tmx'"),
        ('"lobby.tmx",', '"./lobby.tmx",'),
        ("= 2", '= "2"'),
        ('"deep"', '"Deep"'),
    ],
)
def test_it_reads_alike_however_it_is_typed(read, old, new):
    assert read(CLEAN.replace(old, new)) == read(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ("title", "titel", 2, "Did you mean title"),
        ("worlds", "world", 5, "Did you mean worlds"),
        ("unlock_after", "unlock-after", 12, "Did you mean unlock_after"),
        ("theme", "author", 11, r"above the first \[\[worlds"),
        ('"deep"', '"depe"', 11, "Did you mean deep"),
        ('"mast.tmx"', '"mast"', 15, "Did you mean mast.tmx"),
        ("in/lasers", "in/lazers", 7, "Did you mean in/lasers.tmx"),
        ('"mast.tmx"', '"../mast.tmx"', 15, "outside the pack"),
        ('"mast.tmx"', r"'C:\maps\mast.tmx'", 15, "outside the pack"),
        ('"mast.tmx"', '"vent.tmx"', 15, "already the name"),
        ('"mast.tmx"', '"lobby.tmx"', 15, "already the name"),
        ('"roof"', '"Lobby"', 10, "already the name"),
        ('"mast.tmx"', "3", 13, "list of file names"),
        ("= 2", "= 3", 12, "from 0 to 2"),
        ('"heist"', '"the heist"', 1, "cannot be an id"),
        ('id = "vault"', "", 5, "an id is missing"),
        ('levels = ["lobby.tmx", "in/lasers.tmx"]', "", 5, "has no levels"),
        ('"1.10"', "true", 3, "between quotes"),
        ('"vault"', "“vault”", 6, "straight quotes"),
        ("in/lasers", r"in\lasers", 7, "Write / in place"),
        ('"vent.tmx",', '"vent.tmx"', 15, "not TOML"),
    ],
)
def test_a_fault_is_told_with_its_line_and_its_fix(read, old, new, line, advice):
    with pytest.raises(ChaseError, match=rf"pack.toml, line {line}: .*{advice}"):
        read(CLEAN.replace(old, new))


def test_another_encoding_and_what_is_past_a_limit_are_refused(read):
    with pytest.raises(ChaseError, match="line 2: this is not UTF-8"):
        read(CLEAN, "cp1252")
    with pytest.raises(ChaseError, match="limited to 1,000 levels"):
        read(CLEAN.replace('"vent.tmx",', '"vent.tmx",' * 999))
    with pytest.raises(ChaseError, match="limited to 1 MiB"):
        read(CLEAN + "#" * 2**20)


@given(st.integers(0, len(CLEAN)), st.integers(0, 30), st.text("\"'[]{}=.,\\\n\0 -1aé", max_size=4))
def test_no_slip_is_a_crash(read, at, lost, typed):
    try:
        manifest = read(CLEAN[:at] + typed + CLEAN[at + lost :])
    except ChaseError as error:
        assert ", line " in str(error)
    else:
        assert all(path.is_file() for world in manifest.worlds for path in world.levels)
