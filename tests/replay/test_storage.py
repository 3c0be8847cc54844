import json
import struct
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from chase.errors import ChaseError
from chase.replay.replay import COMMAND, Commands
from chase.replay.storage import (
    MAGIC,
    decode,
    encode,
    pack_columns,
    read_replay,
    unpack_columns,
    write_replay,
)
from tests.replay.claims import attempt, blank_level, run_of, tried

A, B = blank_level("a", [3, 4], title="Первый 🐟"), blank_level("b", width=640)
RUN = run_of("mine/", [A, B], tried(A, 7, "lost"), tried(A, 240, passages=[(4, 9)]), tried(B, 0))
GOOD = encode(RUN)
SQUARE = {"rings": [[[0, 0], [9, 0], [9, 9], [0, 9]]]}


def wrap(payload, version=1, **options):
    return (
        MAGIC + bytes([version, 0]) + zstandard.ZstdCompressor(level=1, **options).compress(payload)
    )


def with_header(edit, version=1):
    """Unpacks the file as the manual describes it, with none of the game's code."""
    payload = zstandard.decompress(GOOD[12:])
    end = 4 + int.from_bytes(payload[:4], "little")
    header = json.loads(payload[4:end])
    edit(header)
    text = json.dumps(header).encode()
    return wrap(struct.pack("<I", len(text)) + text + payload[end:], version)


def with_things(*things, version=1):
    things = [{"id": n, **thing} for n, thing in enumerate(things, 1)]
    return with_header(lambda header: header["levels"][0]["rules"].update(things=things), version)


def body(kind, **properties):
    return {"class": kind, "x": 1, "y": 1, **properties}


def test_a_run_comes_back_as_it_was_written(tmp_path):
    path = tmp_path / "new folder" / "走る.chase"
    run = replace(RUN, marks=frozenset({"paused", "assist"}), runner='<b>"走者" 🐟')
    write_replay(path, run)
    assert read_replay(path) == run
    assert decode(with_header(lambda header: None)) == RUN


@given(st.lists(st.tuples(*[st.integers(-(2**31), 2**31 - 1)] * 2), max_size=20))
def test_columns_keep_any_numbers(rows):
    packed = np.array(rows, "<i4").tobytes()
    assert unpack_columns(pack_columns(packed, 2), 2) == packed


def test_every_cut_is_refused():
    for length in range(len(GOOD)):
        with pytest.raises(ChaseError, match=r"damaged|empty|not a chase replay"):
            decode(GOOD[:length])


def test_no_changed_byte_is_read_as_another_replay():
    refused = 0
    for place in range(len(GOOD)):
        for bits in (0x01, 0x80):
            changed = bytearray(GOOD)
            changed[place] ^= bits
            try:
                assert decode(bytes(changed)) == RUN
            except ChaseError:
                refused += 1
    assert refused > 1.9 * len(GOOD)


@settings(max_examples=200)
@given(st.integers(0, 900), st.binary(min_size=1, max_size=4))
def test_damage_under_a_good_checksum_is_refused_or_read(place, junk):
    payload = zstandard.decompress(GOOD[12:])
    try:
        replay = decode(wrap(payload[:place] + junk + payload[place + len(junk) :]))
    except ChaseError as error:
        assert "\n" not in str(error)
    else:
        assert decode(encode(replay)) == replay


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"<?xml version='1.0'?><map/>", "not a chase replay"),
        (GOOD.replace(b"\r\n", b"\n"), "sent as text"),
        (GOOD + b"more", "damaged"),
        (MAGIC + b"\3\0" + GOOD[12:], "newer chase"),
        (wrap(bytes(99), write_content_size=False), "state its size"),
        (wrap(struct.pack("<I", 9000) + b'{"x":' + b"[" * 8995), "damaged"),
        (with_header(lambda h: h["tries"][1].update(ticks=239)), "time that it claims"),
        (with_header(lambda h: h["tries"][1].update(ticks=6 * 3600 * 120)), "6 hours"),
        (with_header(lambda h: h["tries"][1].update(level=2)), "does not hold"),
        (with_header(lambda h: h.update(tries=[])), "tries"),
        (with_header(lambda h: h.update(marks=["honest"])), "honest"),
        (with_header(lambda h: h["levels"][0]["rules"].update(width=40_000)), "width"),
        (with_header(lambda h: h["levels"][0]["billing"].update(title="x" * 10**5)), "title"),
        (with_header(lambda h: h.update(runner="x" * 41), 2), "runner"),
        (with_things(body("dragon")), "dragon"),
        (with_things(body("dragon"), version=2), "'dragon'). Update chase"),
        (with_things(body("ball", wings=2), version=2), "'wings'). Update chase"),
        (with_things(body("ball", mass=0), version=2), "damaged"),
        (with_header(lambda h: h.update(marks=["drunk"]), 2), "'drunk'). Update chase"),
        (with_header(lambda h: h["levels"][0]["rules"].update(revision=99), 2), "Update chase"),
        (with_header(lambda h: h["levels"][0]["rules"].update(revision=2)), "no revisions"),
        (with_things(body("ball", mass=0)), "mass"),
        (with_things(body("ball", wings=2)), "wings"),
        (with_things(body("ball", color="teal?")), "colour"),
        (with_things(body("ball", id=100)), "highest"),
        (with_things(body("ball", id=5), body("ball", id=5)), "one id"),
        (with_things({"class": "mover", "shape": SQUARE, "id": 0}), "no id"),
        (with_things(body("player"), body("player")), "more than one player"),
        (with_things(*[body("fish", area=SQUARE, count=15_000)] * 2), "20,000 bodies"),
        (with_things({"class": "mover", "shape": SQUARE, "path": 7}), "path is missing"),
        (with_things({"class": "switch", "shape": SQUARE, "door": 7}), "door is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, data, message):
    path = tmp_path / "bad.chase"
    path.write_bytes(data)
    with pytest.raises(ChaseError) as refusal:
        read_replay(path)
    name, _, cause = str(refusal.value).partition(": ")
    assert name == str(path)
    assert message in cause


@pytest.mark.parametrize("command", [(0, 0, 101, 0, 0), (0, 0, 0, 0, 8), (-(2**31), 0, 0, 0, 0)])
def test_an_input_beyond_any_controller_is_refused(command):
    replay = attempt(1)
    played = replace(replay.tries[0], commands=Commands(COMMAND.pack(*command)))
    with pytest.raises(ChaseError, match="no controller"):
        decode(encode(replace(replay, tries=(played,))))


def bomb():
    packer = zstandard.ZstdCompressor(level=1).compressobj(size=2**28)
    parts = [packer.compress(bytes(2**24)) for _ in range(16)]
    return MAGIC + b"\1\0" + b"".join(parts) + packer.flush()


def thicket():
    text = b'{"levels":[{"rules":{"routes":[{"id":1,"points":[' + b"[0,0]," * 3_100_000
    return wrap(struct.pack("<I", len(text)) + text)


@pytest.mark.parametrize(("make", "limit"), [(bomb, "64 MiB"), (thicket, "corners"), (None, "MiB")])
def test_an_oversized_replay_is_refused_in_bounded_memory(tmp_path, make, limit):
    path = tmp_path / "huge.chase"
    with path.open("wb") as file:
        file.write(make() if make else GOOD)
        if not make:
            file.truncate(2**32)
    tracemalloc.start()
    with pytest.raises(ChaseError, match=limit):
        read_replay(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 70 * 2**20


def test_six_hours_fit_and_a_tick_more_is_not_written():
    ticks = 6 * 3600 * 120
    assert decode(encode(attempt(ticks))).ticks == ticks
    with pytest.raises(ChaseError, match="6 hours"):
        encode(attempt(ticks + 1))


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in (tmp_path, tmp_path / "gone.chase"):
        with pytest.raises(ChaseError, match="cannot be read"):
            read_replay(path)
