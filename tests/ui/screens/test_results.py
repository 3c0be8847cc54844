"""What a win offers: the next medal, the count of gems, and a designer's proof."""

from chase.replay.storage import read_replay, write_replay
from chase.replay.verify import verify
from tests.ui import maps
from tests.ui.screens.speedrun.runner import recorded


def win(drive, dawdle=0.0):
    drive.tap("key:enter")
    drive.run(dawdle or 0.1)
    drive.dash()
    return drive.view.replay


def test_the_next_medal_can_be_watched_and_raced(drive, tmp_path):
    level = maps.dash(tmp_path / "a.tmx", ace=0.8)
    write_replay(level.with_suffix(".chase"), proof := recorded(level))
    player = drive.play(level)
    win(drive, 2)
    drive.until(lambda: drive.widget("Race it").enabled)
    assert "Next medal: gold" in drive.text
    drive.click("Watch it")
    assert drive.view.player.replay == proof
    drive.key("Escape")
    drive.click("Race it")
    assert (drive.screen, player.ghosts.words) == ("PlayView", "Best, Gold")
    drive.point(640, 200)
    drive.tap("key:enter")
    drive.run(1.5)
    assert f"+{player.recorder.ticks / 120 - 1:.3f}" in drive.game.ui.written
    assert drive.game.settings.ghost == "best"


def test_with_no_proof_the_next_medal_is_only_named(drive, tmp_path):
    drive.play(maps.dash(tmp_path / "a.tmx"))
    win(drive, 2)
    assert [drive.widget(label).enabled for label in ("Watch it", "Race it")] == [False, False]


def test_one_press_keeps_a_win_as_the_proof_and_the_old_one_is_not_lost(drive, tmp_path, home):
    level, drive.game.settings.runner = maps.dash(tmp_path / "a.tmx"), "Kit"
    write_replay(proof := tmp_path / "a.chase", old := recorded(level, dawdle=400))
    drive.play(level)
    replay = win(drive)
    drive.click("Keep as proof")
    assert read_replay(proof) == replay
    assert (verify(read_replay(proof)).valid, replay.runner) == (True, "Kit")
    assert [*map(read_replay, (home / "replays" / "old-proofs").iterdir())] == [old]
    drive.tap("key:r")
    win(drive, 1)
    assert "Keep as proof" not in drive.text


def test_a_shipped_level_offers_no_proof(drive, campaign):
    drive.play(campaign / "homing" / "homing-1.tmx")
    win(drive)
    assert "proof" not in drive.text


def test_gems_are_counted_on_the_results_and_on_the_card(drive, tmp_path):
    gems = [maps.body("gem", 700 + 10 * n, 300 if n < 2 else 600, 8) for n in range(6)]
    things = maps.body("player", 640, 300), maps.block("exit", 840, 0, 440, 720), *gems
    drive.play(maps.write_map(tmp_path / "gems.tmx", *things))
    win(drive)
    assert "Gems: 2 of 6" in drive.text
    drive.choose("Levels")
    drive.see("2 / 6")
