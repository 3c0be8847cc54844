"""What ranks, and in which order."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from msgspec import structs

from chase.online import api
from chase.packs.install import uninstall
from chase.packs.weekly import this_week, week_of
from chase.replay import verify
from chase.replay.recorder import record
from chase.replay.replay import Commands
from chase.replay.storage import decode, encode
from chase.server import publishing
from chase.server.models import Board, Entry, Run, RunFile, Runner
from chase.sim.command import Command
from tests.server.visitors import Visitor, work
from tests.server.wins import PROOF_WAIT, inputs, install_pack, levels_of, resealed, run_of, win


def test_a_run_ranks_only_once_a_worker_has_played_it(ann):
    answer = ann.upload(replay := win())
    assert (answer.status_code, answer.json()["status"], ann.board()) == (202, "queued", [])
    work()
    run = ann.ask(f"runs/{answer.json()['id']}").json()
    assert (run["status"], run["rank"], run["best"]) == ("accepted", 1, True)
    (entry,) = ann.ask("board", category="ONE").json()["entries"]
    assert (entry["runner"], entry["ticks"], entry["rank"]) == ("Ann", replay.ticks, 1)
    assert decode(Visitor().game.get(entry["replay"]).content) == replay


def test_each_runner_has_one_entry_and_a_tie_goes_to_the_earlier_upload(ann, bob):
    ann.send(win(wait=20))
    earlier, later = bob.upload(win(aim=1)).json()["id"], ann.upload(win(aim=2)).json()["id"]
    Run.objects.filter(pk=later).update(turn="2000-01-01T00:00Z")  # it is verified first
    work()
    assert ann.board() == [("Bob", earlier), ("Ann", later)]
    again = ann.send(win(aim=3))
    assert (again["status"], again["rank"], again["best"]) == ("accepted", 2, False)
    assert ann.board() == [("Bob", earlier), ("Ann", later)]
    assert Run.objects.get(pk=earlier).ticks == Run.objects.get(pk=later).ticks


@pytest.mark.parametrize("mark", ["slowed", "assist", "practice", "script", "paused"])
def test_a_marked_run_has_its_own_board_but_a_pause_is_allowed(ann, mark):
    run = ann.send(win(marks={mark}))
    boards = ann.board(), ann.board(assisted=1)
    assert boards == (
        ([("Ann", run["id"])], []) if mark == "paused" else ([], [("Ann", run["id"])])
    )
    assert run["assisted"] == (mark != "paused")


def test_sending_a_file_twice_is_harmless(ann, limit):
    limit(uploads_an_hour=2)
    for data in (encode(win()), b"no replay"):
        first = ann.upload(data).json()
        assert ann.upload(data).json() == first
        work()
        again = ann.upload(data)
        assert (again.status_code, again.json()) == (200, ann.ask(f"runs/{first['id']}").json())
    assert Run.objects.count() == 2


def quicker(replay):
    (played,) = replay.tries
    level = replay.levels[0]
    things = [
        structs.replace(one, speed=900.0) if one.kind() == "player" else one
        for one in level.rules.things
    ]
    level = replace(level, rules=structs.replace(level.rules, things=tuple(things)))
    return record(level, played.commands)


UNPLAYED = {
    "does not play as one does": quicker,
    "no board for elsewhere": lambda replay: resealed(replay, category="elsewhere"),
    "1 levels, and pair has 2": lambda replay: resealed(replay, category="pair"),
    "does not play as two does": lambda replay: resealed(replay, category="two"),
    "own seed": lambda replay: record(replay.levels[0], inputs(), seed=99),
    "not a win": lambda replay: record(replay.levels[0], inputs()[:30]),
    "damaged": lambda replay: encode(replay)[:-9],
    "newer chase": lambda replay: encode(replay)[:10] + b"\x63" + encode(replay)[11:],
    "empty": lambda replay: b"",
}


@pytest.mark.parametrize("reason", UNPLAYED)
def test_what_is_not_an_official_win_is_refused_with_nothing_simulated(ann, reason, monkeypatch):
    bad = UNPLAYED[reason](win())
    monkeypatch.setattr(verify, "Recorder", None)
    run = ann.send(bad)
    assert run["status"] == "refused" and reason in run["reason"]
    assert not Entry.objects.exists() and not RunFile.objects.exists()


def test_a_false_claim_is_refused(ann):
    replay = win()
    idle = Commands(replay.tries[0].commands.packed[:20] * replay.ticks)
    run = ann.send(replace(replay, tries=(replace(replay.tries[0], commands=idle),)))
    assert run["status"] == "refused" and "do not give what it claims" in run["reason"]


def test_a_run_of_an_earlier_revision_ranks_only_if_it_holds_under_the_newest(ann, monkeypatch):
    (level,) = levels_of("one")
    old = replace(level, rules=structs.replace(level.rules, revision=1))
    assert ann.send(record(old, inputs()))["status"] == "accepted"
    monkeypatch.setattr(verify, "_play", lambda one: one.level.rules.revision > 1 and "differs")
    assert "a fault of play" in ann.send(record(old, inputs(aim=1)))["reason"]


def test_another_runners_inputs_are_refused_however_they_are_wrapped(ann, bob):
    own, (one, two) = win(), levels_of("pair")
    first = ann.send(own)["id"]
    given_up = record(one, inputs()[:30]).tries
    copies = [
        own,
        resealed(own, runner="Bob", started=5.0, marks=frozenset({"paused"})),
        resealed(own, marks=frozenset({"assist"})),
        resealed(own, tries=(*given_up, *own.tries)),
        run_of("pair", [own, record(two, inputs(aim=9))]),
    ]
    for copy in copies:
        assert bob.send(copy)["reason"] == "Its inputs are those of another runner's run."
    assert (ann.board(), ann.board(assisted=1), ann.board("pair")) == ([("Ann", first)], [], [])
    # The refused run claimed nothing, and a runner may use their own win again.
    assert ann.send(copies[-1])["rank"] == 1
    assert "another runner's" in bob.send(record(two, inputs(aim=9)))["reason"]


def test_a_deleted_run_is_still_its_runners(ann, bob):
    ann.send(win())
    ann.runner.delete()
    assert bob.send(win())["status"] == "refused"
    assert Visitor("ANN").send(win())["rank"] == 1


def test_a_level_that_both_won_by_keeping_still_spoils_no_longer_run(ann, bob):
    one, two = levels_of("pair")
    still = record(one, [Command.of((1200, 300))] * 600)
    for aim, who in enumerate((ann, bob)):
        assert who.send(run_of("pair", [still, record(two, inputs(aim=aim))]))["rank"] == aim + 1
    assert bob.send(run_of("one", [still]))["status"] == "refused"


def test_a_proof_ranks_only_as_assisted(ann, bob):
    assert "a proof" in ann.send(win(wait=PROOF_WAIT))["reason"]
    for who in (ann, bob):
        assert who.send(win(wait=PROOF_WAIT, marks={"script"}))["status"] == "accepted"
    assert (len(ann.board()), len(ann.board(assisted=1))) == (0, 2)


def test_other_inputs_with_the_same_route_rank_but_are_flagged(ann, bob):
    runs = ann.send(win()), bob.send(win(aim=-1)), bob.send(win(wait=9))
    assert [Run.objects.get(pk=run["id"]).lookalike for run in runs] == [False, True, False]


def test_every_official_category_has_a_board(stranger, stand_ins):
    listed = stand_ins[1]
    names = {*listed.levels, *listed.categories}
    assert {"hunt+gems", "hunt/reef+gems", "hunt/reef-2+gems", "pair"} < names
    assert set(Board.objects.values_list("name", flat=True)) == names
    assert stranger.ask("board", category="weekly").json()["category"] == this_week()


@pytest.mark.parametrize("name", ["campaign", "hunt/reef+gems", "weekly/2026-W01", this_week()])
def test_runs_of_several_levels_rank(ann, name):
    run = ann.send(win(name))
    assert (run["category"], ann.board(name)) == (name, [("Ann", run["id"])]), run
    assert "Splits" in ann.page(run["page"] + "?level=2") and "Ann" in ann.page(f"/boards/{name}")


def test_a_week_that_has_not_begun_is_refused(ann):
    assert "has not begun" in ann.send(win(week_of(date.today() + timedelta(9))))["reason"]


def test_an_installed_pack_has_boards_while_its_levels_play_alike(ann, tmp_path, monkeypatch):
    install_pack(tmp_path)
    lobby, vault, gems = win("heist/lobby"), win("heist/vault"), win("heist+gems")
    with monkeypatch.context() as patch:
        patch.setenv("CHASE_HOME", str(tmp_path / "elsewhere"))
        assert "no board" in ann.send(lobby)["reason"]
    assert ann.board("heist") == []
    ranked = [ann.send(one) for one in (lobby, vault, gems)]
    assert [run["rank"] for run in ranked] == [1, 1, 1]

    with monkeypatch.context() as patch:  # another computer, which does not have it
        patch.setenv("CHASE_HOME", str(tmp_path / "elsewhere"))
        publishing.publish()
    assert ann.board("heist/lobby")

    install_pack(tmp_path, seed=5)
    assert "does not play as" in ann.send(resealed(lobby, real=1.0))["reason"]
    assert (len(ann.board("heist/lobby")), len(ann.board("heist/vault"))) == (0, 1)
    assert "no board here now" in ann.page(ranked[0]["page"])
    uninstall("heist")
    publishing.publish_changes()
    assert ann.ask("board", category="heist/vault").status_code == 404


@pytest.fixture
def crowd(site):
    """120 runners on one board, three to each time, and the later the quicker."""
    board = Board.objects.get(name="one")
    runners = Runner.objects.bulk_create(Runner(name=f"R{n}", key=f"r{n}") for n in range(120))
    runs = Run.objects.bulk_create(
        Run(runner=one, board=board, ticks=500 - n // 3, status="accepted")
        for n, one in enumerate(runners)
    )
    Entry.objects.bulk_create(
        Entry(run=run, board=board, side=0, runner=run.runner, ticks=run.ticks) for run in runs
    )
    return [run.runner.name for run in sorted(runs, key=lambda run: (run.ticks, run.pk))]


def test_pages_ranks_and_rivals_agree(stranger, crowd):
    pages = [stranger.ask("board", category="one", page=page).json() for page in (1, 2, 3, 4)]
    entries = [entry for page in pages for entry in page["entries"]]
    assert [(one["rank"], one["runner"]) for one in entries] == list(enumerate(crowd, 1))
    assert {(page["runners"], page["pages"]) for page in pages} == {(120, 3)}
    for place in (0, 1, 2, 3, 50, 119):
        standing = stranger.ask("rank", category="one", runner=crowd[place].lower()).json()
        assert standing["entry"] == entries[place]
        assert standing["above"] == entries[max(0, place - api.RIVALS) : place]
    unranked = stranger.ask("rank", category="one", runner="nobody").json()
    assert (unranked["entry"], unranked["above"]) == (None, entries[-api.RIVALS :])
    bests = stranger.ask("bests", category=["One", "two", "nowhere", "weekly"]).json()
    assert bests == {"bests": {"One": entries[0]}}
    assert f">{crowd[50]}<" in stranger.page("/boards/one?page=2")


def test_a_page_takes_as_many_queries_however_full_it_is(stranger, ann, crowd):
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    ann.send(win("two"))

    def queries(path):
        with CaptureQueriesContext(connection) as captured:
            stranger.page(path)
        return len(captured)

    for path in ("/boards/", "/api/v1/board?category="):
        assert queries(path + "one") == queries(path + "two")
    assert queries("/packs/hunt") == queries("/packs/campaign")
