"""A database that chase 0.2.0 wrote opens whole. Never write the sample again.

It was backed up while one run still waited for a worker. Its secret and token were made for it,
and all but one level's pictures are left out.
"""

import zipfile
from pathlib import Path

from chase.replay.storage import decode
from tests.server.running import serving

SAMPLE = Path(__file__).parent / "samples" / "data-1.zip"


def test_its_runners_tokens_boards_and_queue_are_there(tmp_path):
    with zipfile.ZipFile(SAMPLE) as archive:
        archive.extract("chase.sqlite3", tmp_path / "data")
        token = archive.read("token.txt").decode()
    with serving(tmp_path, "--workers", "1") as server:
        assert server.verdict(token, 3)["rank"] == 3
        entries = server.get("board", category="break-1")["entries"]
        assert [entry["runner"] for entry in entries] == ["one", "two", "three"]
        for entry in entries:
            assert decode(server.request("GET", entry["replay"]).body).ticks == entry["ticks"]
        assert server.register("ONE", "login")
