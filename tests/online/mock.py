"""A leaderboard server on loopback that verifies nothing, and can be made slow, absent or wrong."""

import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from chase.online import api
from chase.online.account import Account, save_account
from chase.replay.storage import decode, encode

PASSWORD, TOKEN = "plum tree 42", "token-of-kit"
DATE = "2027-01-18T12:00:00Z"


@dataclass
class Request:
    method: str
    route: str
    query: dict
    headers: dict
    body: bytes


@dataclass
class Reply:
    """`body` is bytes, something to write as JSON, or a function that writes to the socket."""

    status: int = 200
    body: object = b""
    headers: dict = field(default_factory=dict)


def problem(status, words, wait=None):
    return Reply(status, {"error": words}, {"Retry-After": str(wait)} if wait else {})


def until(condition, patience=30):
    deadline = time.monotonic() + patience
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


class Mock:
    def __init__(self, tls=None):
        self.requests, self.runs = [], []
        self.instead = {}  # by route: a reply, or a function of the request that may give one
        self.refusal = None  # the verdict on every upload
        self.judging = True  # else every run stays queued
        self.answering = threading.Event()
        self.answering.set()
        self._tls, self._port, self._http = tls, 0, None
        self.start()
        self.url = f"http{'s' * bool(tls)}://127.0.0.1:{self._port}"

    def start(self):
        self._http = ThreadingHTTPServer(("127.0.0.1", self._port), _Handler)
        self._http.mock, self._port = self, self._http.server_port
        self._http.handle_error = lambda *_: None  # the client hangs up on a bad answer
        if self._tls:
            self._http.socket = self._tls.wrap_socket(self._http.socket, server_side=True)
        threading.Thread(target=self._http.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.answering.set()
        if self._http:
            self._http.shutdown()
            self._http.server_close()
            self._http = None

    def sign_in(self):
        save_account(account := Account(self.url, "Kit", TOKEN))
        return account

    def add(self, runner, replay, **claims):
        run = {"runner": runner, "category": replay.category, "ticks": replay.ticks} | claims
        self.runs.append({"id": len(self.runs) + 1, "data": encode(replay), **run})
        return self.runs[-1]

    def asked(self, route):
        return [request for request in self.requests if request.route == route]

    def board(self, category):
        bests = {}
        for run in sorted(self.runs, key=lambda run: run["ticks"]):
            if run["category"] == category and self._verdict(run)["status"] == "accepted":
                bests.setdefault(run["runner"], run)
        return [
            {"rank": rank, "runner": run["runner"], "ticks": run["ticks"], "date": DATE}
            | {"run": run["id"], "replay": f"{api.PREFIX}runs/{run['id']}/replay"}
            for rank, run in enumerate(bests.values(), 1)
        ]

    def answer(self, request):
        self.requests.append(request)
        self.answering.wait()
        other = self.instead.get(request.route)
        return (other(request) if callable(other) else other) or self._answer(request)

    def _answer(self, request):
        names = request.query.get("category", [""])
        board = self.board(names[0]) if request.query.get("assisted") != ["1"] else []
        about = {"category": names[0], "assisted": False, "runners": len(board)}
        match request.route.split("/"):
            case [""]:
                return Reply(200, {"chase": "0.1.0", "title": "Mock", "weekly": "weekly/2027-W03"})
            case ["login" | "register"]:
                if json.loads(request.body)["password"] != PASSWORD:
                    return problem(401, "The name or the password is wrong.")
                return Reply(200, {"name": "Kit", "token": TOKEN})
            case ["board"]:
                page = int(request.query["page"][0])
                entries = board[(page - 1) * api.PAGE_SIZE :][: api.PAGE_SIZE]
                pages = {"page": page, "pages": max(1, -(-len(board) // api.PAGE_SIZE))}
                return Reply(200, about | pages | {"title": names[0], "entries": entries})
            case ["rank"]:
                own = next(
                    (one for one in board if [one["runner"]] == request.query["runner"]), None
                )
                above = board[: own["rank"] - 1] if own else board
                return Reply(200, about | {"entry": own, "above": above[-api.RIVALS :]})
            case ["bests"]:
                return Reply(200, {"bests": {n: e for n in names for e in self.board(n)[:1]}})
            case ["runs", id, "replay"]:
                return Reply(200, self.runs[int(id) - 1]["data"])
            case _ if request.headers.get("Authorization") != f"Bearer {TOKEN}":
                return problem(401, "Sign in first.")
            case ["runs"]:
                run = next((run for run in self.runs if run["data"] == request.body), None)
                run = run or self.add("Kit", decode(request.body), sent=True)
                return Reply(202, self._run(run) | {"status": "queued"})
            case ["runs", id]:
                run = self.runs[int(id) - 1]
                return Reply(200, self._run(run) | self._verdict(run))
        return Reply(204)

    def _verdict(self, run):
        if run.get("sent") and (self.refusal or not self.judging):
            return {"status": "refused" if self.judging else "queued", "reason": self.refusal}
        return {"status": "accepted"}

    def _run(self, run):
        entry = next((e for e in self.board(run["category"]) if e["runner"] == run["runner"]), {})
        place = {"rank": entry.get("rank"), "best": entry.get("run") == run["id"]}
        known = {name: run[name] for name in ("id", "runner", "category", "ticks")}
        return known | place | {"date": DATE, "page": f"/runs/{run['id']}"}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        parts, body = urlsplit(self.path), self.rfile.read(int(self.headers["Content-Length"] or 0))
        route, query = parts.path.removeprefix(api.PREFIX), parse_qs(parts.query)
        reply = self.server.mock.answer(
            Request(self.command, route, query, dict(self.headers), body)
        )
        self.send_response(reply.status)
        for name, value in reply.headers.items():
            self.send_header(name, value)
        if callable(reply.body):
            self.end_headers()
            reply.body(self.wfile)
        else:
            data = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass
