"""What a leaderboard server and its clients say to each other, as JSON under /api/v1/.

| Request                              | Sends         | Answer                                  |
|--------------------------------------|---------------|-----------------------------------------|
| GET  /api/v1/                        |               | `About`                                 |
| POST register                        | `Credentials` | 201 `Session`; 409 if the name is taken |
| POST login                           | `Credentials` | `Session`; 401 if they are wrong        |
| POST logout *                        |               | 204, and the token is void              |
| POST runs *                          | A .chase file | 202 `Run`; 200 if it was sent before    |
| GET  runs/ID                         |               | `Run`: ask again while it is "queued"   |
| GET  runs/ID/replay                  |               | The file of an accepted run             |
| GET  board?category=C&page=N         |               | `Board`                                 |
| GET  rank?category=C&runner=NAME     |               | `Standing`                              |
| GET  bests?category=C&category=D...  |               | `Bests`, for up to `MAX_BESTS`          |

* These need the header `Authorization: Bearer TOKEN`, and answer 401 to a void token. So does
`runs/ID` for a run that is not accepted, which is 404 to all but its runner.

`board`, `rank` and `bests` take `assisted=1` for the board of marked runs. An unknown category is
404, except that `bests` leaves it out. Any failure is a `Problem`. 403 is a ban, 413 a file past
`MAX_UPLOAD`, and 429 and 503 mean "later", with `Retry-After` in seconds. A file that is no replay
is not a failure: it gets a `Run` that is refused. Later versions may add fields.
"""

from typing import Literal

from msgspec import Struct

VERSION = 1
PREFIX = f"/api/v{VERSION}/"

MAX_UPLOAD = 4 * 2**20  # bytes
MAX_NAME = 40  # characters
MIN_PASSWORD = 8
MAX_BESTS = 100
PAGE_SIZE = 50
RIVALS = 3  # how many entries above a runner's own a `Standing` lists

Status = Literal["queued", "accepted", "refused"]


class About(Struct, frozen=True):
    chase: str  # the server's version of the game
    title: str
    weekly: str  # this week's category


class Problem(Struct, frozen=True):
    error: str  # a sentence for the player


class Credentials(Struct, frozen=True):
    name: str  # matched in any letter case
    password: str


class Session(Struct, frozen=True):
    name: str  # as it was registered
    token: str


class Run(Struct, frozen=True):
    """An upload and its verdict. What its file says is None until a worker has read it."""

    id: int
    runner: str
    status: Status
    date: str  # when the server received it: ISO 8601, in UTC
    page: str  # its page on the site: a path on the server
    reason: str | None = None  # why it is refused, or is accepted but not on the main board
    category: str | None = None
    ticks: int | None = None
    assisted: bool = False
    rank: int | None = None  # its runner's, now, on its board: a quicker run of theirs may hold it
    best: bool = False  # whether it is its runner's entry on that board


class Entry(Struct, frozen=True):
    """A runner's best run on one board."""

    rank: int  # from 1; a tie goes to the earlier, so no two are equal
    runner: str
    ticks: int
    date: str
    run: int
    replay: str  # its download: a path on the server


class Board(Struct, frozen=True):
    category: str  # its own name: that of `weekly` has the week in it
    title: str
    assisted: bool
    runners: int  # on all its pages
    page: int  # from 1. One past the last has no entries
    pages: int
    entries: list[Entry]


class Standing(Struct, frozen=True):
    category: str
    assisted: bool
    runners: int
    entry: Entry | None  # None if the runner is not on the board
    above: list[Entry]  # by rank, so the last is the next to beat. With no entry, the board's last


class Bests(Struct, frozen=True):
    bests: dict[str, Entry]  # first place, by each category as it was asked for, if it has one
