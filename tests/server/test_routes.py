"""Every route, as a stranger, another runner, the owner and a moderator; and text staying text."""

import re

import pytest
from django.db import OperationalError, transaction
from django.urls import get_resolver, resolve
from msgspec import structs

from chase.replay.recorder import record
from chase.server import pictures, standings, urls
from chase.server.models import Picture, Run, Runner, Site
from chase.server.moderation import moderation
from tests.server.visitors import Visitor, client
from tests.server.wins import inputs, install_pack, levels_of, resealed, win

ANYONE, SIGNED_IN = (200,) * 4, (302, 200, 200, 200)
OWNER, STAFF = (302, 404, 200, 404), (302, 302, 302, 200)
# {run} is Ann's accepted run, and {refused} her refused one.
ROUTES = {
    "GET /api/v1/": ANYONE,
    "POST /api/v1/register": (400,) * 4,
    "POST /api/v1/login": (400,) * 4,
    "POST /api/v1/logout": (401, 204, 204, 204),
    "POST /api/v1/runs": (401, 202, 202, 202),
    "GET /api/v1/runs": (405,) * 4,
    "GET /api/v1/runs/{run}": ANYONE,
    "DELETE /api/v1/runs/{run}": (405,) * 4,
    "GET /api/v1/runs/{refused}": (404, 404, 200, 404),
    "GET /api/v1/runs/{run}/replay": ANYONE,
    "GET /api/v1/runs/{refused}/replay": (404,) * 4,
    "GET /api/v1/board?category=one": ANYONE,
    "GET /api/v1/rank?category=one&runner=Ann": ANYONE,
    "GET /api/v1/bests?category=one": ANYONE,
    "GET /": ANYONE,
    "GET /about": ANYONE,
    "GET /records": ANYONE,
    "GET /packs/hunt": ANYONE,
    "GET /boards/one": ANYONE,
    "POST /boards/one": (405,) * 4,
    "GET /runners/Ann": ANYONE,
    "GET /thumbnails/one.webp": ANYONE,
    "GET /maps/one.webp": ANYONE,
    "GET /themes.css": ANYONE,
    "GET /runs/{run}": ANYONE,
    "GET /runs/{refused}": (404, 404, 200, 200),
    "GET /runs/{run}/replay": ANYONE,
    "GET /runs/{refused}/replay": (404,) * 4,
    "POST /runs/{run}/video": OWNER,
    "GET /runs/{run}/delete": OWNER,
    "POST /runs/{run}/delete": (302, 404, 302, 404),
    "GET /join": ANYONE,
    "GET /sign-in": ANYONE,
    "GET /sign-out": (405,) * 4,
    "POST /sign-out": (302,) * 4,
    "GET /account": SIGNED_IN,
    "POST /account/password": SIGNED_IN,
    "POST /account/delete": SIGNED_IN,
    "GET /reset/MQ/made-up": ANYONE,
    "GET /moderate/": STAFF,
    "GET /moderate/login/": (302, 403, 403, 302),
    "GET /moderate/server/run/{run}/change/": STAFF,
    "GET /moderate/server/run/?q=Ann&id={run}": STAFF,
    **{
        f"GET /moderate/{model._meta.app_label}/{model._meta.model_name}/": STAFF
        for model in moderation._registry
    },
}


def test_each_route_answers_each_visitor_as_it_should(stranger, bob, ann, moderator):
    ids = {"run": ann.send(win())["id"], "refused": ann.send(b"x")["id"]}
    Picture.objects.bulk_create(
        Picture(level="one", whole=whole, pack_id="campaign", data=b"x") for whole in (0, 1)
    )

    def status(visitor, method, path):
        agent = visitor.game if path.startswith("/api/") else visitor.browser
        cookies = {name: morsel.value for name, morsel in agent.cookies.items()}
        with transaction.atomic():
            answer = agent.generic(method, path.format(**ids))
            transaction.set_rollback(True)
        agent.cookies.load(cookies)
        assert "default-src 'self'" in answer["Content-Security-Policy"]
        return answer.status_code

    visitors = stranger, bob, ann, moderator
    found = {route: tuple(status(one, *route.split()) for one in visitors) for route in ROUTES}
    assert found == ROUTES


def test_the_table_has_every_route():
    paths = (route.split()[1].partition("?")[0].format(run=1, refused=1) for route in ROUTES)
    named = {name for name in get_resolver(urls).reverse_dict if isinstance(name, str)}
    assert named - {resolve(path).url_name for path in paths} == set()


def test_only_a_moderator_can_moderate(stranger, ann, bob):
    run = ann.send(win())["id"]
    for visitor in (stranger, bob):
        visitor.act("run", "reject", run)
        visitor.act("runner", "ban", ann.runner.pk)
        visitor.browser.post(f"/runs/{run}/video", {"video": "https://videos.example/"})
        visitor.browser.post(f"/runs/{run}/delete")
    assert bob.board() == [("Ann", run)] and not Run.objects.get().video


def test_a_form_from_another_site_does_nothing_and_a_cookie_is_no_token(ann):
    run = ann.send(win())
    forged = client(enforce_csrf_checks=True)
    forged.cookies = ann.browser.cookies
    for path in (f"{run['page']}/delete", f"{run['page']}/video", "/sign-out", "/join", "/sign-in"):
        assert forged.post(path).status_code == 403
    assert forged.post("/api/v1/runs", b"x", "a/b").status_code == 401


ODD = {
    "/api/v1/board": 404,
    "/api/v1/board?category=one&page=0": 400,
    "/api/v1/board?category=one&page=" + "9" * 30: 400,
    "/api/v1/board?category=one&page=9999999": 200,
    "/api/v1/board?category=%00": 400,
    "/api/v1/board?category=%ED%A0%80": 404,
    "/api/v1/board?category=one'--": 404,
    "/api/v1/board?category=weekly/2027-W54": 404,
    "/api/v1/bests?" + "category=one&" * 101: 400,
    "/api/v1/bests?" + "a&" * 1001: 400,
    "/api/v1/runs/" + "9" * 30: 404,
    "/api/v2/": 404,
    "/runners/%00": 400,
    "/boards/weekly/0001-W01": 200,
    "/boards/weekly/9999-W52": 200,
    "/boards/one?page=x": 400,
    "/maps/../../pack.toml.webp": 404,
    "/static/../settings.py": 404,
    "/reset/%FF/x": 200,
    "/reset/" + "OTk5" * 12 + "/x": 200,
}


def test_odd_addresses_get_plain_answers(stranger):
    answers = {path: stranger.browser.get(path) for path in ODD}
    assert {path: answer.status_code for path, answer in answers.items()} == ODD
    failures = [one for path, one in answers.items() if "/api/" in path and ODD[path] != 200]
    assert all(one.json()["error"] for one in failures)
    assert stranger.browser.get("/", HTTP_HOST="elsewhere.example").status_code == 400


def test_a_database_that_is_away_is_a_503(stranger, monkeypatch):
    def fail(self):
        raise OperationalError("connection refused")

    monkeypatch.setattr(standings.Standings, "count", fail)
    for path in ("/api/v1/board?category=one", "/boards/one"):
        answer = stranger.browser.get(path)
        assert (answer.status_code, answer["Retry-After"]) == (503, "10")


def test_names_and_titles_stay_text(moderator, tmp_path):
    markup = "\"><x-evil a='{{ 7 }}'>"
    install_pack(tmp_path, title=markup)
    eve = Visitor("Eve")
    Runner.objects.filter(name="Eve").update(name=markup)  # past the rule for names
    Site.objects.update(title=markup, rules=markup)
    (level,) = levels_of("one")
    things = [
        structs.replace(one, name=markup + "\0") if one.kind() == "checkpoint" else one
        for one in level.rules.things
    ]
    renamed = type(level)(level.id, structs.replace(level.rules, things=tuple(things)), level.info)
    runs = [
        eve.send(win("heist/lobby")),
        eve.send(win("heist/bank")),
        eve.send(record(renamed, inputs())),
        eve.send(resealed(win(), category=markup + "\0\x1b[31m")),
    ]
    assert [run["status"] for run in runs] == ["accepted"] * 3 + ["refused"]
    assert runs[-1]["reason"].isprintable()
    moderator.act("run", "reject", runs[1]["id"], reason=markup)
    pages = ["/", "/about", "/records", "/packs/heist", "/boards/heist/lobby", "/boards/heist/bank"]
    pages += ["/account", "/runners/eve", *(run["page"] for run in runs)]
    texts = list(map(eve.page, pages))
    texts += [
        moderator.page(f"/moderate/server/{name}/") for name in ("run", "runner", "board", "pack")
    ]
    assert ["&lt;x-evil" in text and "<x-evil" not in text for text in texts] == [True] * len(texts)
    name = eve.ask(f"runs/{runs[0]['id']}/replay")["Content-Disposition"]
    assert re.fullmatch(r'attachment; filename="[\w-]+\.chase"', name)


def test_a_runs_page_has_its_splits_its_route_and_the_gap_to_first(ann, bob):
    ann.send(quick := win())
    page = bob.page(bob.send(slow := win(wait=24))["page"])
    assert slow.ticks - quick.ticks == 24 and page.count("+0.200") == 2
    assert "Checkpoint 1" in page and "cannot prove that a person played" in page
    (route,) = re.findall(r'class="own" d="M([^"]+)"', page)
    points = [tuple(map(float, point.split())) for point in route.split("L")]
    assert points[0] == (640, 300) and 820 < points[-1][0] < 860


def test_a_level_with_no_checkpoints_is_split_by_its_goals(ann):
    page = ann.page(ann.send(win("hunt/reef-1+gems"))["page"])
    assert re.findall(r'<td class="name[^>]*>([^<]+)', page) == ["Gem 1", "Hunt 2.1"]


@pytest.mark.parametrize("drawn", [b"a picture", None])
def test_a_missing_picture_is_drawn_at_most_once(stranger, monkeypatch, drawn):
    jobs = []
    monkeypatch.setattr(
        pictures, "each_apart", lambda _, own, *__, **___: jobs.append(own) or [drawn]
    )
    monkeypatch.setattr(pictures, "_failed", set())
    answers = [stranger.browser.get("/maps/hunt/reef-1.webp") for _ in range(2)]
    assert [one.status_code for one in answers] == [200 if drawn else 404] * 2 and len(jobs) == 1
