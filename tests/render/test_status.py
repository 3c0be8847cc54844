"""Chasers show what they follow, by form and not by colour alone, and so does the lure."""

from itertools import combinations

import numpy as np
import pytest

from chase.render.looks.tags import MARKS
from chase.sim.command import FIRE
from tests import arena as a
from tests.render.stage import around, changed, lightness, likeness, middle

AT, LURE = (640, 360), (900, 360)
SAME_FORM = 0.9
STILL = {"speed": 0, "accel": 0}


def most_alike(forms):
    return max(likeness(*pair) for pair in combinations(forms, 2))


def test_a_fish_that_follows_coasts_or_sleeps_has_its_own_form(show):
    def form(buttons=0, **own):
        stage = show(a.rules_of(a.fish(AT, vx=0.5, **STILL, **own), power="dim"), 1920)
        photo = stage.play(ticks=2, pointer=LURE, buttons=buttons).photo(reduced_motion=True)
        return around(photo, 960, 540, 18)

    following, dimmed, unseeing, wild = form(), form(FIRE), form(sight=50), form(wild=50)
    assert most_alike([following, dimmed, wild]) < SAME_FORM
    assert likeness(unseeing[9:], dimmed[9:]) > 0.97  # above it is a question mark


def test_only_the_fish_that_follow_the_decoy_take_its_colour(show):
    stage = show(a.rules_of(*(a.fish((x, 360), **STILL) for x in (300, 900)), power="decoy"))
    before = stage.play(ticks=1).photo(reduced_motion=True)
    stage.play(ticks=1, pointer=(200, 200), buttons=FIRE).play(ticks=2, pointer=(1000, 200))
    moved = changed(stage.settle().photo(reduced_motion=True), before)
    assert around(moved, 300, 360, 10).sum() > 40 and not around(moved, 900, 360, 10).any()


@pytest.mark.parametrize(
    "under", [a.quarry(AT, speed=0), a.player(AT), a.ball(AT, color="#ffffff")]
)
def test_the_lure_is_pure_white_in_a_dark_ring_on_any_body(show, under):
    seen = lightness(around(show(a.rules_of(under), 1920).photo(lure=AT), 960, 540, 12))
    radii = np.hypot(*np.mgrid[-11.5:12, -11.5:12]) / 1.5
    assert seen[radii < 4.5].min() > 0.99 and seen[abs(radii - 6.5) < 0.4].max() < 0.3


def test_the_lure_shows_its_power_and_the_uses_left(show):
    def photo(power, buttons=FIRE):
        stage = show(a.rules_of(power=power, power_range=200, power_uses=3))
        return stage.play(ticks=2, pointer=AT, buttons=buttons).settle().photo(lure=AT)

    lit, dimmed, repelling = photo("dim", 0), photo("dim"), photo("repel")
    assert most_alike([around(one, *AT, 30) for one in (lit, dimmed, repelling)]) < SAME_FORM
    assert np.nonzero(changed(repelling, lit))[1].max() == pytest.approx(640 + 200, abs=3)
    assert lightness(dimmed)[395, 649] < 0.3 < lightness(lit)[395, 649]  # the last of three pips


def test_a_decoys_ring_runs_down_with_its_time(show):
    stage = show(a.rules_of(power="decoy", power_seconds=4))
    photo = stage.play(ticks=1, pointer=AT, buttons=FIRE).play(2.4).photo()
    assert photo[360, 656, 0] > 230 and photo[360, 624, 0] < 140


def test_a_hunter_shows_a_hit_its_recovery_and_its_health(show):
    trap = a.hazard(a.disc(*AT, 5), destroys=("hunter",), when="on")
    stage = show(a.rules_of(a.hunter(AT, health=3), trap, a.timer(sends="on", on=0.05)))
    whole = stage.photo(reduced_motion=True)
    recovering = stage.play(0.5).settle().photo(reduced_motion=True)
    recovered = stage.play(0.6).photo(reduced_motion=True)
    shell = [lightness(around(photo, *AT, 12)).mean() for photo in (recovering, recovered)]
    assert shell[0] > shell[1] + 0.1
    pips = [[photo[310, x, 0] > 200 for x in (627, 640, 653)] for photo in (whole, recovered)]
    assert pips == [[True] * 3, [True, True, False]]


def test_a_sleeper_shows_where_it_can_see_and_not_behind_a_wall(show):
    wall = a.wall((720, 240, 20, 240))
    seeing, blind = (show(a.rules_of(a.hunter(AT, sight=far), wall)).photo() for far in (250, 1))
    field = changed(seeing, blind)
    assert np.nonzero(field)[1].min() == pytest.approx(640 - 250, abs=3)
    assert not field[300:420, 745:].any()


@pytest.mark.parametrize("mark", range(len(MARKS)))
def test_a_body_and_what_acts_only_on_it_share_a_colour_and_a_mark(show, mark):
    places = [(140 + 200 * n, 200) for n in range(len(MARKS))]
    parts = [a.ball(at, radius=13.75, tag=f"t{n}") for n, at in enumerate(places)]
    parts += [a.wall((x, 500, 80, 80), only=f"t{n}") for n, (x, _) in enumerate(places)]
    photo = show(a.rules_of(*parts), 1920).photo()
    badge = around(photo, places[mark][0] * 1.5, 750, 10)
    bodies = [around(photo, (x + 1) * 1.5, y * 1.5, 10) for x, y in places]
    assert np.argmax([likeness(badge, body) for body in bodies]) == mark

    def hue(picture):
        total = picture.sum(axis=(0, 1))
        return total / total.sum()

    assert np.argmin([np.abs(hue(badge) - hue(body)).sum() for body in bodies]) == mark


def test_a_wall_for_some_is_seen_through(show):
    def inside(**only):
        current = a.current((0, 0, 1280, 720), color="#ff0000")
        parts = a.wall((600, 300, 80, 120), **only), a.ball((99, 99), tag="t")
        with_it, without = (show(a.rules_of(*parts, *more)).photo() for more in ([current], []))
        return changed(around(with_it, *AT, 20), around(without, *AT, 20), 8).mean()

    assert inside() == 0 and inside(only="t") > 0.7


@pytest.mark.parametrize(("length", "straight"), [(400, True), (500, False)])
def test_a_rope_is_straight_only_when_taut(show, length, straight):
    post = a.hole(a.disc(400, 360, 8))
    tied, loose = (
        show(a.rules_of(post, a.ball((800, 360), tether=tether, length=length))).photo()
        for tether in (1, 0)
    )
    rows = np.nonzero(changed(tied, loose)[:, 430:770])[0]
    assert (np.ptp(rows) < 8) == straight


@pytest.mark.parametrize(("speed", "shows"), [(290, False), (310, True)])
def test_a_ram_has_a_bow_wave_once_it_is_fast_enough(show, speed, shows):
    ram, plain = (show(a.rules_of(a.ball(AT, vy=speed, ram=ram))).photo() for ram in (300, 0))
    beyond = changed(ram, plain, 120) & (np.hypot(*np.mgrid[-360:360, -640:640]) > 27)
    assert beyond.any() == shows
    assert not shows or middle(beyond)[1] > 380  # ahead of it
