"""What a moderator can do, through the pages that they use."""

import re

import pytest

from chase.server.models import Board, Run
from tests.server.visitors import Visitor, client, credentials
from tests.server.wins import resealed, win

VIDEO = {"video": "https://videos.example/watch?v=1"}


def test_a_rejected_run_gives_way_cannot_return_and_can_be_reinstated(ann, bob, moderator):
    slow, quick = ann.send(win(wait=20))["id"], ann.send(win())["id"]
    moderator.act("run", "reject", quick, reason="It is a bot.")
    verdict = ann.ask(f"runs/{quick}").json()
    assert (verdict["status"], verdict["reason"]) == (
        "refused",
        "A moderator rejected it: It is a bot.",
    )
    assert ann.board() == [("Ann", slow)] and bob.ask(f"runs/{quick}/replay").status_code == 404
    assert f"/runs/{quick}" not in bob.page("/records")
    assert ann.send(win()) == verdict
    assert "was rejected" in ann.send(resealed(win(), real=2.0))["reason"]
    assert "It is a bot." in moderator.page("/moderate/admin/logentry/")
    moderator.act("run", "reinstate", quick)
    assert ann.board() == [("Ann", quick)]
    assert "another runner's" in bob.send(win())["reason"]


def test_a_stolen_run_can_go_back_to_its_runner(ann, bob, moderator):
    stolen = bob.send(win())["id"]
    assert ann.send(win())["status"] == "refused"
    moderator.act("run", "reject_stolen", stolen)
    own = ann.send(win())["id"]
    assert "none could be" in moderator.act("run", "reinstate", stolen).text
    assert ann.board() == [("Ann", own)]


def test_a_ban_hides_a_runner_and_shuts_them_out_until_it_is_lifted(ann, bob, moderator):
    first, second = ann.send(win()), bob.send(win(wait=20))
    waiting = ann.upload(win("two")).json()["id"]
    moderator.act("runner", "ban", ann.runner.pk)
    bob.send(b"sets the workers going")
    assert (bob.board(), bob.board("two")) == ([("Bob", second["id"])], [])
    assert ann.upload(b"x").status_code == credentials("login", "Ann").status_code == 403
    assert ann.browser.get("/account").status_code == 302
    for path in ("/runners/Ann", first["page"], f"/api/v1/runs/{first['id']}/replay"):
        assert bob.browser.get(path).status_code == 404
    assert "Ann" not in bob.page("/") and credentials("register", "ann").status_code == 409
    moderator.act("runner", "unban", ann.runner.pk)
    assert (bob.board()[0], bob.board("two")) == (("Ann", first["id"]), [("Ann", waiting)])


def test_a_reset_voids_the_old_password_and_gives_a_link_that_works_once(ann, moderator):
    page = moderator.act("runner", "reset_password", ann.runner.pk).text
    link = re.search(r"/reset/[\w/-]+", page)[0]
    assert credentials("login", "Ann").status_code == ann.upload(b"x").status_code == 401
    assert ann.browser.get("/account").status_code == 302
    browser = client()
    form = dict.fromkeys(("new_password1", "new_password2"), "a better one")
    assert browser.post(browser.get(link)["Location"], form)["Location"] == "/sign-in"
    assert credentials("login", "Ann", "a better one").status_code == 200
    assert "used up" in client().get(link, follow=True).text


@pytest.mark.parametrize("action", ["ban", "reset_password"])
def test_no_moderator_can_act_on_another(moderator, action):
    other = Visitor("Other", is_staff=True)
    assert "none could be" in moderator.act("runner", action, other.runner.pk).text
    assert credentials("login", "Other").status_code == 200


def test_a_moderator_cannot_edit_a_time_or_make_a_moderator(ann, moderator):
    run = ann.send(win())["id"]
    for path in (
        f"run/{run}/change",
        f"run/{run}/delete",
        f"runner/{ann.runner.pk}/change",
        "runner/add",
    ):
        form = {"ticks": 1, "is_staff": "on", "post": "yes"}
        assert moderator.browser.post(f"/moderate/server/{path}/", form).status_code == 403
    assert "secret" not in moderator.page("/moderate/server/site/1/change/").lower()


def set_video_places(moderator, places):
    form = {"title": "Boards", "video_places": places}
    assert moderator.browser.post("/moderate/server/site/1/change/", form).status_code == 302


def test_the_top_places_can_need_a_video(ann, bob, moderator):
    old = bob.send(win(wait=10))["id"]
    set_video_places(moderator, 1)
    second = ann.send(win(wait=20))
    held = ann.send(win())
    assert (second["rank"], held["status"], held["best"]) == (2, "accepted", False)
    assert "video link" in held["reason"] and "needs a video" in ann.page("/account")
    assert ann.board() == [("Bob", old), ("Ann", second["id"])]
    assert ann.send(win(aim=1, marks={"assist"}))["rank"] == 1
    for bad in ("javascript:alert(1)", "ftp://videos.example/1", "", 'https://a.example/" x'):
        assert "errorlist" in ann.browser.post(f"{held['page']}/video", {"video": bad}).text
    ann.browser.post(f"{held['page']}/video", VIDEO)
    assert ann.board() == [("Ann", held["id"]), ("Bob", old)]
    assert VIDEO["video"] in bob.page(held["page"]) and held["page"] in bob.page("/records")

    moderator.act("run", "ask_for_video", held["id"])
    assert ann.board()[0] == ("Bob", old) and not Run.objects.get(pk=held["id"]).video
    moderator.act("run", "waive_video", held["id"])
    assert ann.board()[0] == ("Ann", held["id"])


def test_a_board_may_have_its_own_rule_and_dropping_a_rule_frees_its_runs(ann, moderator):
    set_video_places(moderator, 3)
    one, two = ann.send(win())["id"], ann.send(win("two"))["id"]
    board = Board.objects.get(name="one")
    moderator.browser.post(f"/moderate/server/board/{board.pk}/change/", {"video_places": 0})
    assert (ann.board(), ann.board("two")) == ([("Ann", one)], [])
    set_video_places(moderator, 0)
    assert ann.board("two") == [("Ann", two)]
