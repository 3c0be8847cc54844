"""What the game says about a level's controls and endings."""

from chase.level.vocabulary import CLASSES, Body, Fixture, Thing
from chase.replay.replay import Mark
from chase.sim.events import Event
from chase.sim.mechanics.boost import Boost
from chase.sim.mechanics.taming import Taming
from chase.sim.world import World
from chase.ui.input.controls import Controls
from chase.ui.widgets.marks import Prompt

LOSSES: dict[str, tuple[str, str]] = {
    "destroyed": ("Destroyed", "Spikes, missiles and deadly blocks end a flight."),
    "time": ("Out of time", "The clock ran out before the goal was met."),
    "rival": ("Beaten to it", "A rival made its catches first."),
    "quarry": ("Nothing left to catch", "Too little quarry remains to meet the goal."),
    "balls": ("Too few balls", "Too few balls remain to meet the goal."),
    "fish": ("Too few fish", "Too few fish remain to meet the goal."),
    "signal": ("Failed", "What this level forbids has happened."),
    "shots": ("Out of shots", "Every shot is spent, and nothing is moving."),
}
# Each power's name in the HUD, and what its control does.
POWERS = {
    "dim": ("Dim", "Hold to dim the lure"),
    "repel": ("Repel", "Hold to repel"),
    "decoy": ("Decoy", "Leave a decoy"),
}
SONG_ENDED = "The song ended", "The goal has to be met before the last bar."


def downfall_words(event: Event, world: World) -> str | None:
    """What destroyed the player, if that is what an event tells."""
    if event.kind != "destroyed" or not getattr(CLASSES.get(event.subject), "vital", False):
        return None
    rules, bodies = world.rules, world.bodies
    victim = next(body for body in rules.all(Body) if body.vital)
    causes: list[Thing] = [thing for thing in rules.things if thing.id == event.other]
    if event.other and event.other in bodies:  # one of an area's, perhaps
        causes = [bodies.specs[bodies.row(event.other)]]
    # A launcher's missiles are not among the map's own things.
    if not causes or any(isinstance(one, Body) and one.explodes for one in causes):
        return "A missile caught you. They turn wide, and walls stop them."
    if any(isinstance(one, Body) and one.devours for one in causes):
        return "A hunter caught you. It turns slowly, so dodge late."
    for one in causes:
        if isinstance(one, Fixture) and one.harms(victim):
            spikes = "You hit the spikes. Keep the lure well clear of them."
            return "A deadly block hit you. Wait for it to pass." if one.moves else spikes
    return LOSSES["destroyed"][1]


def marks_words(marks: frozenset[Mark]) -> str:
    """The marks worth a mention beside a time. An assist or practice explains its slowness."""
    explained = {"slowed"} if marks & {"assist", "practice"} else set()
    return ", ".join(sorted(marks - {"paused"} - explained))


def all_marks(marks: frozenset[Mark]) -> str:
    """A run shows its pauses too."""
    return ", ".join(filter(None, (marks_words(marks), "paused" * ("paused" in marks))))


def lessons(world: World, controls: Controls, hold_to_rub: bool) -> dict[str, Prompt]:
    """The controls that matter in a level, by the name under which each is learned."""
    found: dict[str, Prompt] = {}
    rules, lure = world.rules, controls.label("lure")
    if any(body.lured for body in rules.all(Body)):
        found["lure"] = lure, "Move the lure"
    if (boost := world.mechanic(Boost)).active and boost.factor > 1:
        found["boost"] = controls.label("boost"), "Boost"
    if any(fixture.lured for fixture in rules.all(Fixture)):
        found["paddle"] = lure, "Slide the paddle"
    if rules.terms.shots:
        found["fire"] = controls.label("fire"), "Hold, pull back, let go"
        if controls.device != "mouse":
            found["aim"] = lure, "Aim"
    if (power := rules.terms.power) in POWERS:
        found[power] = controls.label("fire"), POWERS[power][1]
    if world.mechanic(Taming).active:
        if hold_to_rub:
            found["hold"] = controls.label("rub"), "Hold to rub"
        else:
            found["rub"] = lure, "Rub back and forth"
        found["move"] = controls.label("move"), "Move tamed balls"
        found["lock"] = controls.label("lock"), "Lock"
    found["restart"] = controls.label("restart"), "Restart"
    return found


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"
