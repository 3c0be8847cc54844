"""The leaderboard server, as real processes on loopback, on SQLite and on PostgreSQL."""

import http.client
import os
import random
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path
from urllib.parse import urlsplit

from chase.packs.catalogue import shipped_packs
from chase.replay.recorder import record
from chase.replay.storage import encode
from tests.server.kills import Database, upload_among_kills
from tests.server.postgres import postgres
from tests.server.running import Server, fresh_win, level_today, proof_of, serving, until

RUNS_EACH, BOARDS = 100, 20
BOARD = "homing-1"
OTHER_PAGES = "/", "/records", "/packs/campaign", "/runners/r7", "/runs/7"


def fill(database, runners):
    """Every runner has five runs on each of 20 boards, so each board is as long as it can be."""
    now = "CURRENT_TIMESTAMP"
    database(
        f"""INSERT INTO server_runner (name, key, password, joined, is_staff, banned)
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {runners})
            SELECT 'r' || i, 'r' || i, '!', {now}, false, false FROM n""",
        f"""INSERT INTO server_run (runner_id, board_id, ticks, digest, received, turn, status,
                reason, attempts, judged_with, assisted, marks, record, lookalike, hold, video)
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n
                                    WHERE i < {RUNS_EACH // BOARDS})
            SELECT r.id, b.id, 700 + (r.id * 7919 + b.id * 31) % 1500 + 40 * i, b.id || ' ' || i,
                {now}, {now}, 'accepted', '', 1, '', false, '', false, false, '', ''
            FROM server_runner r CROSS JOIN n CROSS JOIN
                (SELECT id FROM server_board WHERE kind = 'level' ORDER BY id LIMIT {BOARDS}) b""",
        """INSERT INTO server_entry (run_id, board_id, side, runner_id, ticks)
           SELECT id, board_id, 0, runner_id, ticks FROM server_run WHERE digest LIKE '% 1'""",
    )
    if database.vendor == "postgresql":
        database.vacuum()  # as its autovacuum would have


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def reading(folder, cluster, runners, samples):
    """The two sizes are asked in turn, so that any other load falls on both."""
    sizes, chance, name = (
        (runners // 10, runners),
        random.Random(1),
        "PostgreSQL" if cluster else "SQLite",
    )
    paths = {
        "a board's page": lambda n: f"/boards/{BOARD}?page={chance.randint(1, n // 50)}",
        "a board by the API": lambda n: (
            f"/api/v1/board?category={BOARD}&page={chance.randint(1, n // 50)}"
        ),
        "a rank": lambda n: f"/api/v1/rank?category={BOARD}&runner=r{chance.randint(1, n)}",
    }
    with ExitStack() as stack:
        links = {}
        for size in sizes:
            url = cluster.create(f"size{size}") if cluster else ""
            server = stack.enter_context(
                serving(folder / f"{name}{size}", "--workers", "0", CHASE_DATABASE_URL=url)
            )
            fill(Database(server, url), size)
            assert server.get("board", category=BOARD)["runners"] == size
            links[size] = stack.enter_context(
                closing(http.client.HTTPConnection(urlsplit(server.url).netloc))
            )
        for what, path in paths.items():
            times, spent = {size: [] for size in sizes}, cpu_seconds(server)
            for _ in range(20 + samples):
                for size, link in links.items():
                    start = time.perf_counter()
                    link.request("GET", path(size))
                    answer = link.getresponse()
                    assert answer.read() and answer.status == 200
                    times[size].append(1000 * (time.perf_counter() - start))
            small, large = (statistics.quantiles(times[size][20:], n=20)[-1] for size in sizes)
            yield f"{name}, {what}, {runners * RUNS_EACH:,} runs, 95th percentile (ms)", large
            spent = 1000 * (cpu_seconds(server) - spent) / (20 + samples)
            yield f"{name}, {what}, the web process's CPU time, mean (ms)", spent
            yield (
                f"{name}, {what}, the 95th percentile over that with a tenth of the data",
                large / small,
            )
        times = []
        for path in OTHER_PAGES * 2:
            start = time.perf_counter()
            assert server.request("GET", path).status == 200
            times.append(1000 * (time.perf_counter() - start))
        yield f"{name}, the slowest of the other pages (ms)", max(times[len(OTHER_PAGES) :])


def ranking(folder, runners, quick):
    """Each shipped level's proof in turn, from its upload to its rank, on the full database."""
    levels = [level.id for pack in shipped_packs() for level in pack.levels if level.proof]
    with serving(folder / f"SQLite{runners}") as server:
        token, times = server.register("runner"), []
        for level in (levels := levels[:: 12 if quick else 1]):
            replay = record(level_today(level), proof_of(level).tries[-1].commands)
            data, start = encode(replay), time.perf_counter()
            assert server.verdict(token, server.upload(token, data))["rank"] == 1
            times.append(time.perf_counter() - start)
    yield f"from upload to rank, median of {len(times)} levels (s)", statistics.median(times)
    yield f"from upload to rank, the slowest: {levels[times.index(max(times))]} (s)", max(times)
    yield "levels that took over 3 s", sum(one > 3 for one in times)


def verdict_times(worker):
    lines = (line for line in worker.log.splitlines() if line.endswith("accepted"))
    return [datetime.fromisoformat(line[:23]).timestamp() for line in lines]


def steady_rate(times):
    """Between each worker's first verdict and its last, while they share one queue."""
    return sum((len(own) - 1) / (own[-1] - own[0]) for own in times)


def scaling(folder, cluster, count):
    """Workers that are processes of their own, on a queue that is already full."""
    url, rates = cluster.create("scaling"), []
    with serving(folder / "web", "--workers", "0", CHASE_DATABASE_URL=url) as web:
        database = Database(web, url)
        for workers in (1, 2):
            token = web.register(f"runner {workers}")
            for number in range(count):
                web.upload(token, encode(fresh_win(1 + number + count * workers, "homing-2")))
            flags = "--no-web", "--workers", "1"
            folders = [folder / f"worker {number} of {workers}" for number in range(workers)]
            started = [Server(own, *flags, CHASE_DATABASE_URL=url) for own in folders]
            with ExitStack() as stack:
                for worker in started:
                    stack.callback(worker.start(wait=False).stop)
                until(lambda: not database.queued(), pause=1)
            rates.append(steady_rate([verdict_times(worker) for worker in started]))
            yield f"runs verified a second, {workers} worker{'s' * (workers > 1)}", rates[-1]
    yield "two workers against one", rates[1] / rates[0]


def kills(folder, count):
    with serving(folder / "kills", "--workers", "2") as server:
        ids, killed = upload_among_kills([server], database := Database(server), count, pause=0.05)
    verdicts = database.verdicts()
    yield (
        f"of {count} uploads among kills, those with exactly one verdict",
        sum(verdicts[id] == 1 for id in set(ids)),
    )
    yield "times that the whole server was killed", killed["servers"]
    yield "processes killed while playing a run, apart from those", killed["judges"]


def measure(quick: bool = False) -> dict[str, float]:
    runners, samples = (1000, 60) if quick else (10_000, 200)
    with tempfile.TemporaryDirectory() as name, postgres() as cluster:
        folder = Path(name)
        return dict(
            [
                *reading(folder, None, runners, samples),
                *reading(folder, cluster, runners, samples),
                *ranking(folder, runners, quick),
                *scaling(folder, cluster, 12 if quick else 48),
                *kills(folder, 20 if quick else 200),
            ]
        )
