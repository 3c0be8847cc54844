"""What the game says about a level's controls and endings."""

from chase.level.rules import Rules
from chase.level.vocabulary import Ball, Fish, Glass, Mover, Player
from chase.replay.replay import Mark
from chase.sim.events import Event
from chase.ui.input.controls import Controls
from chase.ui.widgets.marks import Prompt

LOSSES = {
    "destroyed": ("Destroyed", "Spikes, missiles and deadly blocks end a flight."),
    "time": ("Out of time", "The clock ran out before the goal was met."),
    "rival": ("Beaten to it", "A rival made its catches first."),
    "quarry": ("Nothing left to catch", "Too little quarry remains to meet the goal."),
    "balls": ("Too few balls", "Too few balls remain to meet the goal."),
    "fish": ("Too few fish", "Too few fish remain to fill the exit."),
    "shots": ("Out of shots", "Every shot is spent, and nothing is moving."),
}
DOWNFALLS = {
    "missile": "A missile caught you. They turn wide, and walls stop them.",
    "hazard": "You hit the spikes. Keep the lure well clear of them.",
    "mover": "A deadly block hit you. Wait for it to pass.",
}
SONG_ENDED = "The song ended", "The goal has to be met before the last bar."


def downfall_words(event: Event, rules: Rules) -> str:
    """What destroyed the player. A launcher's missiles are not among the map's own things."""
    kind = next((thing.kind() for thing in rules.things if thing.id == event.other), "missile")
    return DOWNFALLS.get(kind, "")


def marks_words(marks: frozenset[Mark]) -> str:
    """The marks worth a mention beside a time. An assist or practice explains its slowness."""
    explained = {"slowed"} if marks & {"assist", "practice"} else set()
    return ", ".join(sorted(marks - {"paused"} - explained))


def lessons(rules: Rules, controls: Controls, hold_to_rub: bool) -> dict[str, Prompt]:
    """The controls that matter in a level, by the name under which each is learned."""
    found: dict[str, Prompt] = {}
    lure = controls.label("lure")
    if any(isinstance(thing, Player | Fish) for thing in rules.things):
        found["lure"] = lure, "Move the lure"
    if any(player.boost > 1 and player.boost_seconds for player in rules.all(Player)):
        found["boost"] = controls.label("boost"), "Boost"
    if any(mover.follow for mover in rules.all(Mover)):
        found["paddle"] = lure, "Slide the paddle"
    if rules.terms.shots:
        found["fire"] = controls.label("fire"), "Hold, pull back, let go"
        if controls.device != "mouse":
            found["aim"] = lure, "Aim"
    if rules.all(Glass) and any(ball.rub for ball in rules.all(Ball)):
        if hold_to_rub:
            found["hold"] = controls.label("rub"), "Hold to rub"
        else:
            found["rub"] = lure, "Rub back and forth"
        found["move"] = controls.label("move"), "Move tamed balls"
        found["lock"] = controls.label("lock"), "Lock"
    found["restart"] = controls.label("restart"), "Restart"
    return found
