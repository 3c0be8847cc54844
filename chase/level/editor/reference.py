"""The manual's tables of properties, written from the vocabulary into its marked places."""

import re
from collections.abc import Iterable

from chase.level import vocabulary as v
from chase.level.properties import Property, map_properties, properties, summary

_MARKED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def with_tables(page: str) -> str:
    tables = {
        "map": _table(map_properties().values()),
        "body": _table(properties(v.Body).values()),
        "bodies": _classes(v.Body),
        "fixture": _table(properties(v.Fixture).values()),
        "fixtures": _classes(v.Fixture),
        "logic": _classes(v.Logic, v.Thing),
    }
    return _MARKED.sub(lambda found: f"{found[1]}\n{tables[found[2]]}\n\n{found[3]}", page)


def _classes(group: type[v.Thing], base: type[v.Thing] | None = None) -> str:
    """Each class, with the properties that it adds to its base or has another default for."""
    sections = []
    for name, cls in v.CLASSES.items():
        if issubclass(cls, group):
            own = [
                p for p in properties(cls).values() if p != properties(base or group).get(p.name)
            ]
            sections += [f"### `{name}`", summary(cls), *([_table(own)] if own else [])]
    return "\n\n".join(sections)


def _table(declared: Iterable[Property]) -> str:
    rows = [f"| `{p.name}` | {_values(p)} | {_default(p)} | {p.description} |" for p in declared]
    return "\n".join(["| Property | Values | Default | Meaning |", "|---|---|---|---|", *rows])


def _values(declared: Property) -> str:
    if declared.options:
        names = ", ".join(f"`{option}`" for option in declared.options)
        return f"any of {names}" if declared.kind == "choices" else names
    if declared.wire:
        return declared.wire
    if declared.kind not in ("int", "float"):
        return {"string": "text", "color": "colour"}.get(declared.kind, declared.kind)
    noun, least, most = (
        "whole" if declared.kind == "int" else "number",
        declared.least,
        declared.most,
    )
    if least is None or least <= -v.HUGE:
        return noun
    if most is None or most >= v.HUGE:
        return f"{noun} > 0" if 0 < least < 1 else f"{noun} ≥ {least:g}"
    return f"{noun}, {least:g} to {most:.0f}"


def _default(declared: Property) -> str:
    value = declared.default
    if value == "" or (declared.kind == "object" and not value):
        return "none"
    if isinstance(value, str | tuple):
        return ", ".join(f"`{each}`" for each in ([value] if isinstance(value, str) else value))
    return str(value).lower() if isinstance(value, bool) else f"{value:g}"
