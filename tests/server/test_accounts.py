"""Joining, signing in and leaving, and the limits on each runner and address."""

from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F

from chase.online import api
from chase.server.models import Entry, Run, RunFile, Runner, Token, Usage
from chase.server.tasks import tidy
from tests.server.running import PASSWORD
from tests.server.visitors import client, credentials, work
from tests.server.wins import win

FAR = {"REMOTE_ADDR": "192.0.2.1"}  # only a header: no connection is made


def test_a_token_works_from_registering_until_logging_out(site):
    joined, again = credentials("register", "Zoë O'Neil"), credentials("login", " ZOË o'neil")
    assert (joined.status_code, again.status_code, again.json()["name"]) == (201, 200, "Zoë O'Neil")
    one, other = (client(HTTP_AUTHORIZATION=f"Bearer {a.json()['token']}") for a in (joined, again))
    assert [one.post("/api/v1/logout").status_code for _ in range(2)] == [204, 401]
    assert other.post("/api/v1/runs", b"x", "a/b").status_code == 202
    assert again.json()["token"] not in str(Token.objects.values())


@pytest.mark.parametrize("name", ["ann", "ANN", "\uff21nn", " Ann "])
def test_a_name_is_taken_in_any_case_or_width(ann, name):
    assert credentials("register", name).status_code == 409


@pytest.mark.parametrize(
    "name",
    [
        "",
        " ",
        "a" * 41,
        "<b>x</b>",
        "a/b",
        "..",
        "a\nb",
        "a\0",
        "a\u202eb",
        "a  b",
        "\u3164",
        "\u0301",
    ],
    ids=ascii,
)
def test_a_name_that_is_not_plain_text_is_refused(site, name):
    answer = credentials("register", name)
    assert answer.status_code == 400 and answer.json()["error"]
    assert credentials("login", name).status_code == 401


@pytest.mark.parametrize("name", ["走者", "धावक", "J. R-2_d2", "a" * 40], ids=ascii)
def test_names_in_any_script_have_pages(stranger, name):
    assert credentials("register", name).status_code == 201
    assert name in stranger.page(Runner.objects.get().get_absolute_url())


@pytest.mark.parametrize("password", ["short", "password123", "8362518493", "x" * 1025])
def test_a_weak_or_endless_password_is_refused(site, password):
    answer = credentials("register", "Ann", password)
    assert answer.status_code == 400 and "password" in answer.json()["error"]


@pytest.mark.parametrize(
    "body",
    [b"", b"[]", b'{"name": 1}', b"\xff", b'{"name": "\\ud800"}', b'{"x":' + b"[" * 50_000],
    ids=len,
)
def test_a_body_that_is_not_credentials_is_a_400(site, body):
    for route in ("login", "register"):
        assert client().post(f"/api/v1/{route}", body, "application/json").status_code == 400


def test_wrong_passwords_lock_one_name_at_one_address_for_a_while(ann, bob):
    guesses = [
        credentials("login", name, "a guess", **FAR) for name in ["Ann", "ANN", "ann", "aNN", "anN"]
    ]
    assert [one.status_code for one in guesses] == [401, 401, 401, 401, 429]
    locked = credentials("login", "Ann", **FAR)
    assert (locked.status_code, locked["Retry-After"]) == (429, "900")
    assert (
        client(**FAR).post("/sign-in", {"username": "Ann", "password": PASSWORD}).status_code == 429
    )
    assert (
        credentials("login", "Bob", **FAR).status_code
        == credentials("login", "Ann").status_code
        == 200
    )
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert credentials("login", "Ann", **FAR).status_code == 200


def test_no_wrong_password_is_recorded(ann):
    client().post("/sign-in", {"username": "Ann", "password": "near miss"})
    body = '{"name": "Ann", "password": "near miss"}'
    client().post("/api/v1/login", body, "application/x-www-form-urlencoded")
    ann.browser.post("/account/password", {"password": "near miss", "new_password": "near miss"})
    (record,) = AccessAttempt.objects.values()
    assert record["failures_since_start"] == 3 and "near miss" not in str(record)


def test_one_address_has_only_so_many_accounts_and_sign_ins(site, limit):
    limit(accounts_an_hour=2, sign_ins_an_hour=1)
    household = [{"REMOTE_ADDR": f"2001:db8::{n}"} for n in (1, 2, 3)]
    made = [credentials("register", f"R{n}", **own).status_code for n, own in enumerate(household)]
    assert made == [201, 201, 429]
    assert credentials("register", "Other", **FAR).status_code == 201
    assert [credentials("login", name, **FAR).status_code for name in ("R0", "R1")] == [200, 429]


def test_no_password_is_asked_for_over_plain_http_except_on_loopback(ann, monkeypatch):
    monkeypatch.setattr("django.conf.settings.ALLOWED_HOSTS", ["*"])
    host = {"HTTP_HOST": "boards.example"}
    for path in ("/sign-in", "/join", "/account/password", "/account/delete", "/reset/MQ/x"):
        assert ann.browser.get(path, **host).status_code == 403
        assert ann.browser.get(path, secure=True, **host).status_code == 200
    assert credentials("login", "Ann", **host).status_code == 403
    assert credentials("login", "Ann", secure=True, **host).status_code == 200


def test_signing_in_leads_to_no_other_site(ann):
    form = {"username": "ann", "password": PASSWORD, "next": "https://elsewhere.example/"}
    assert client().post("/sign-in", form)["Location"] == "/account"


def test_a_new_password_signs_out_the_games_and_other_browsers(ann):
    (other := client()).post("/sign-in", {"username": "Ann", "password": PASSWORD})
    assert other.get("/account").status_code == 200
    wrong = ann.browser.post(
        "/account/password", {"password": "no", "new_password": "a better one"}
    )
    assert "not your password" in wrong.text
    ann.browser.post("/account/password", {"password": PASSWORD, "new_password": "a better one"})
    assert [one.get("/account").status_code for one in (ann.browser, other)] == [200, 302]
    assert ann.upload(b"x").status_code == 401
    assert credentials("login", "Ann", "a better one").status_code == 200


def test_deleting_a_run_ranks_the_next_best(ann):
    slow, quick = ann.send(win(wait=20)), ann.send(win())
    ann.browser.post(f"{quick['page']}/delete")
    assert ann.board() == [("Ann", slow["id"])]
    assert ann.ask(f"runs/{quick['id']}/replay").status_code == 404


def test_deleting_an_account_takes_its_password_and_all_that_is_its_own(ann, bob):
    ann.send(win())
    kept = bob.send(win(wait=20))["id"]
    ann.upload(win("two"))
    assert "not your password" in ann.browser.post("/account/delete", {"password": "no"}).text
    assert ann.browser.post("/account/delete", {"password": PASSWORD}).status_code == 302
    work()
    assert bob.board() == [("Bob", kept)] and ann.upload(b"x").status_code == 401
    assert {table.objects.count() for table in (Runner, Run, RunFile, Entry, Token)} == {1}
    assert "Ann" not in bob.page("/records")


def test_a_file_past_the_limit_is_a_413(ann):
    assert ann.upload(bytes(api.MAX_UPLOAD + 1)).status_code == 413
    assert ann.upload(bytes(api.MAX_UPLOAD)).status_code == 202
    assert credentials("login", "Ann", "x" * 70_000).status_code == 413


def test_each_runner_has_a_limit_on_their_queue(ann, bob, limit):
    limit(queued_runs=2)
    answers = [ann.upload(data) for data in (b"1", b"2", b"3", b"1")]
    assert [one.status_code for one in answers] == [202, 202, 429, 200]
    assert int(answers[2]["Retry-After"]) and bob.upload(b"1").status_code == 202
    work()
    assert ann.upload(b"3").status_code == 202


def test_the_rate_of_uploads_is_limited_even_if_they_are_deleted(ann, limit):
    limit(uploads_an_hour=2, upload_mib_a_day=1)
    for data in (b"1", bytes(2**19)):
        ann.browser.post(f"{ann.send(data)['page']}/delete")
    refused = ann.upload(b"3")
    assert refused.status_code == 429 and 3500 < int(refused["Retry-After"]) <= 3600
    Usage.objects.update(at=F("at") - timedelta(hours=1))
    assert "MiB" in ann.upload(bytes(2**19)).json()["error"]
    assert ann.upload(b"3").status_code == 202


def test_tidying_forgets_only_what_is_old(ann, monkeypatch):
    monkeypatch.setattr("chase.server.tasks.close_old_connections", lambda: None)
    kept = [ann.send(win())["id"], ann.send(b"old")["id"]][:1]
    credentials("login", "Ann", "a guess", **FAR)
    month = timedelta(days=31)
    Run.objects.update(received=F("received") - month)
    Usage.objects.update(at=F("at") - month)
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - month)
    kept.append(ann.send(b"new")["id"])
    tidy()
    assert sorted(Run.objects.values_list("id", flat=True)) == kept
    assert (Usage.objects.count(), AccessAttempt.objects.count()) == (1, 0)
