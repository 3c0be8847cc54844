"""Leases, and the limits on the process that plays a replay."""

import os
import signal
from dataclasses import replace
from datetime import timedelta
from multiprocessing import active_children

import pytest
from django.db.models import F

from chase.replay.replay import Commands
from chase.server import sandbox, verification
from chase.server.finding import Refusal
from chase.server.models import Entry, Run
from chase.server.ranking import settle
from chase.server.tasks import tasks
from chase.server.verification import MOST_ATTEMPTS, lease_next, verify_next
from tests.server.endless import judge_endlessly
from tests.server.visitors import work
from tests.server.wins import win


def expire():
    Run.objects.update(leased_until=F("leased_until") - timedelta(seconds=11))


def test_a_run_whose_worker_died_is_taken_over_and_gets_one_verdict(ann):
    id = ann.upload(win()).json()["id"]
    dead = lease_next()
    assert not verify_next()
    expire()
    assert verification._renew(dead) and not verify_next()
    expire()
    alive = lease_next()
    assert not verification._renew(dead) and not settle(dead, Refusal("late"), "")
    assert settle(alive, Refusal("first"), "") and not settle(alive, Refusal("again"), "")
    assert ann.ask(f"runs/{id}").json()["reason"] == "first"


def test_a_lost_task_is_replaced_and_none_is_a_pickle(ann):
    huey = tasks().huey
    ann.upload(win())
    huey.storage.flush_queue()
    for _ in range(2):
        tasks().replace_lost(4)
    (stored,) = huey.storage.enqueued_items()
    assert stored.startswith(b'["') and huey.dequeue().name == "verify"


def test_an_upload_is_kept_even_if_the_queue_is_broken(ann, monkeypatch):
    monkeypatch.setattr(tasks().huey.storage, "enqueue", lambda *_: 1 / 0)
    assert ann.send(win())["rank"] == 1


def test_a_runners_long_queue_does_not_hold_up_another(ann, bob):
    ids = [who.upload(bytes([n])).json()["id"] for n, who in enumerate((ann, ann, ann, bob))]
    assert [lease_next().pk for _ in ids] == [ids[0], ids[3], ids[1], ids[2]]


def test_a_run_that_always_kills_its_judge_is_refused_and_may_be_sent_again(ann, monkeypatch):
    tries = []
    with monkeypatch.context() as patch:
        patch.setattr(verification, "judge_apart", lambda *_: tries.append(1))
        assert "cut short" in ann.send(win())["reason"]
    assert len(tries) == MOST_ATTEMPTS and ann.send(win())["rank"] == 1


def test_a_run_that_is_deleted_while_it_is_played_leaves_nothing(ann, monkeypatch):
    page, judge = ann.upload(win()).json()["page"], verification.judge_apart

    def delete_first(*arguments):
        ann.browser.post(f"{page}/delete")
        return judge(*arguments)

    monkeypatch.setattr(verification, "judge_apart", delete_first)
    work()
    assert not Run.objects.exists() and not Entry.objects.exists()


@pytest.fixture
def apart(site, monkeypatch):
    monkeypatch.setattr(verification, "judge_apart", sandbox.judge_apart)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")


def test_a_judge_that_is_killed_is_started_again(ann, apart, monkeypatch):
    others, renew, killed = set(active_children()), verification._renew, []

    def kill_once(run):
        for judge in () if killed else set(active_children()) - others:
            os.kill(judge.pid, signal.SIGKILL)
            killed.append(judge)
        return renew(run)

    monkeypatch.setattr(sandbox, "HEARTBEAT", 0.001)
    monkeypatch.setattr(verification, "_renew", kill_once)
    assert ann.send(win(wait=600))["rank"] == 1
    assert Run.objects.get().attempts == 2 and set(active_children()) == others


def long_try(seconds):
    """It claims to be this long, and is quick to make."""
    played = win().tries[0]
    packed = played.commands.packed[:20] * 120 * seconds
    track, digests = bytes(8 * (30 * seconds + 1)), bytes(8 * (seconds + 1))
    return replace(played, commands=Commands(packed), digests=digests, track=track)


def test_a_judge_has_a_limit_on_its_memory(ann, apart, limit):
    limit(memory_mib=64)
    replay = replace(win(), tries=(long_try(8000),))
    assert "limit of 64 MiB" in ann.send(replay)["reason"]


def test_a_judge_has_a_limit_on_its_cpu_time(ann, apart, limit):
    limit(cpu_seconds=1)
    replay = win()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sandbox, "_judge", judge_endlessly)
        assert "limit of 1 CPU seconds" in ann.send(replay)["reason"]
    limit(cpu_seconds=60)
    assert ann.send(replay)["rank"] == 1
