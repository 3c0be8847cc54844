"""The GLSL sources."""

from functools import cache
from importlib.resources import files


@cache
def shader(name: str) -> str:
    return (files(__name__) / name).read_text("utf-8")
