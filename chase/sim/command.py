"""What a player does in one tick. It is all whole numbers, so a replay stores it exactly."""

from typing import NamedTuple

from chase.errors import ChaseError

FIRE, LOCK, BOOST = 1, 2, 4
BUTTONS = {"fire": FIRE, "lock": LOCK, "boost": BOOST}

POINTER_STEPS = 8  # to a pixel
MOVE_STEPS = 100  # to a full push
POINTER_LIMIT = 1e6  # px; beyond every map, and within 32 bits


class Command(NamedTuple):
    x: int
    y: int
    move_x: int = 0
    move_y: int = 0
    buttons: int = 0

    @classmethod
    def of(
        cls, pointer: tuple[float, float], move: tuple[float, float] = (0, 0), buttons: int = 0
    ) -> "Command":
        """Quantise a pointer in map pixels and a move whose parts are -1 to 1."""
        if buttons not in range(FIRE + LOCK + BOOST + 1):
            raise ChaseError(f"buttons is a sum of FIRE, LOCK and BOOST, not {buttons!r}")
        return cls(
            *_steps("pointer", pointer, POINTER_LIMIT, POINTER_STEPS),
            *_steps("move", move, 1, MOVE_STEPS),
            int(buttons),
        )

    @property
    def pointer(self) -> tuple[float, float]:
        return self.x / POINTER_STEPS, self.y / POINTER_STEPS

    @property
    def move(self) -> tuple[float, float]:
        return self.move_x / MOVE_STEPS, self.move_y / MOVE_STEPS


def _steps(name: str, pair: tuple[float, float], limit: float, steps: int) -> tuple[int, int]:
    try:
        x, y = pair
        # In this order `min` and `max` pass a NaN on, and `round` refuses it.
        return round(max(min(x, limit), -limit) * steps), round(max(min(y, limit), -limit) * steps)
    except (TypeError, ValueError):
        raise ChaseError(f"{name} is a pair of numbers, not {pair!r}") from None
