"""Who is playing: the limits of a player's eye and hand, and the habits that the search varies."""

from typing import NamedTuple

import numpy as np

BEAT = 12  # ticks between a pilot's looks at the world


class Skill(NamedTuple):
    delay: int  # ticks from a thing happening to the hand's answer; whole beats
    rethink: int  # beats between changes of plan
    options: int  # plans weighed each time
    hand_speed: float  # px/s
    hand_lag: float  # s that the hand takes to follow a change of mind
    tremor: float = 0  # px that a still pointer strays; a quick one strays more
    misjudge: float = 0  # the share by which it mistakes a velocity
    blur: float = 0  # px by which it mistakes the place of a moving plane or shoal
    timing: float = 0  # s by which it mistimes a mover or a shot
    aim: float = 0  # radians by which a shot goes wide
    power: float = 0  # the share by which a shot is too hard or too soft
    rhythm: float = 0  # the share by which its rubbing drifts
    pause: float = 0  # s that it takes to settle on a shot

    @property
    def errs(self) -> bool:
        return self.delay > 0


EXPERT = Skill(delay=0, rethink=2, options=72, hand_speed=3600, hand_lag=0.06)
MODELLED = Skill(
    delay=24,
    rethink=2,
    options=18,
    hand_speed=1800,
    hand_lag=0.12,
    tremor=11,
    misjudge=0.12,
    blur=4,
    timing=0.07,
    aim=0.02,
    power=0.06,
    rhythm=0.07,
    pause=1.2,
)


class Style(NamedTuple):
    seed: int = 0  # for every choice that is left to chance
    berth: float = 24.0  # px that routes keep from hazards
    caution: float = 1.0  # the weight of a near miss
    pace: float = 1.1  # the speed that it asks for, as a share of the top speed
    horizon: float = 1.2  # s that it looks ahead
    lead: float = 1.0  # how far ahead of a target or a shoal it aims
    whim: float = 0.0  # how far it strays from taking the nearest goal first
    foresight: float = 0.5  # how much it lines up one catch for the next
    taste: int = 0  # in routes; 0 takes the shortest
    boosts: bool = True
    shortcuts: bool = False  # opens a door even when there is a way round


def any_style(chance: np.random.Generator) -> Style:
    return Style(
        seed=int(chance.integers(2**31)),
        berth=float(chance.choice([8, 24, 56])),  # few values, because each has its own routes
        caution=float(np.exp(chance.uniform(-1.5, 1))),
        pace=chance.uniform(0.7, 1.4),
        horizon=chance.uniform(0.9, 1.7),
        lead=chance.uniform(0.5, 1.6),
        whim=float(chance.choice([0, 0.3, 0.8])),
        taste=int(chance.choice([0, 0, 0, 1, 1, 2, 3, 4, 5, 6, 7])),
        foresight=float(chance.choice([0, 0.4, 0.8])),
        boosts=chance.random() < 0.85,
        shortcuts=chance.random() < 0.5,
    )


def varied(style: Style, chance: np.random.Generator) -> Style:
    """A new seed, and about a third of the habits changed."""
    other = any_style(chance)
    habits = [new if chance.random() < 0.3 else old for old, new in zip(style, other, strict=True)]
    return Style._make([other.seed, *habits[1:]])


def modelled_style(number: int) -> Style:
    """The habits of the modelled player on one try: careful, and a little different each time."""
    chance = np.random.default_rng([1, number])
    return Style(
        seed=number,
        berth=float(chance.choice([24, 56])),
        caution=chance.uniform(0.7, 2.0),
        pace=chance.uniform(0.75, 1.1),
        horizon=chance.uniform(0.85, 1.25),
        lead=chance.uniform(0.7, 1.2),
        whim=0.25,
        foresight=0,
        taste=number % 2,
        boosts=chance.random() < 0.6,
        shortcuts=chance.random() < 0.3,
    )
