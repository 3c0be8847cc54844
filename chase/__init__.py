"""A 2D physics game about being pursued. The names here are its public interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from chase.api import (
        BOOST,
        FIRE,
        LOCK,
        ChaseError,
        Command,
        Event,
        Level,
        World,
        describe_bodies,
        load_level,
    )

__all__ = [
    "BOOST", "FIRE", "LOCK", "ChaseError", "Command", "Event", "Level", "World",
    "describe_bodies", "load_level",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    """Imported on first use, so that a command loads only what it needs."""
    if name in __all__:
        return getattr(import_module("chase.api"), name)
    raise AttributeError(f"module 'chase' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
