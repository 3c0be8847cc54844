"""What can be told of a level's signals without playing it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from chase.level import vocabulary as v
from chase.level.conditions import Condition, parse
from chase.level.properties import wires
from chase.level.rules import Rules


def sent_by(thing: v.Thing) -> Iterator[str]:
    return filter(None, (getattr(thing, name) for name in wires(type(thing), "signal")))


def read_by(owner: v.Thing | v.MapRules) -> Iterator[Condition]:
    texts = (getattr(owner, name) for name in wires(type(owner), "condition"))
    return map(parse, filter(None, texts))


def senders(things: Iterable[v.Thing]) -> dict[str, list[v.Thing]]:
    found = defaultdict(list)
    for thing in things:
        for name in sent_by(thing):
            found[name].append(thing)
    return dict(found)


def feeding(rules: Rules, condition: str) -> list[v.Thing]:
    """Every thing whose signal bears on a condition, however far round."""
    by_name, found = senders(rules.things), dict[v.Thing, None]()
    waiting = sorted(parse(condition).names)
    while waiting:
        for thing in by_name.pop(waiting.pop(), ()):
            found[thing] = None
            waiting += sorted(name for one in read_by(thing) for name in one.names)
    return list(found)


def may_repeat(rules: Rules, condition: str) -> bool:
    """Whether a condition might turn true more than once."""
    parsed = parse(condition)
    return "not" in parsed.postfix or bool(parsed.names & _unsteady(rules))


@lru_cache(maxsize=8)
def _unsteady(rules: Rules) -> set[str]:
    """The signals that might turn off again."""
    waiting, restarted = list[str](), defaultdict[str, list[str]](list)
    for thing in rules.things:
        waiting += [name for name in sent_by(thing) if not (name == thing.signal and thing.lasting)]
        if thing.when and isinstance(thing, v.Body | v.Timer):  # these start afresh
            waiting += sent_by(thing) if "not" in parse(thing.when).postfix else ()
            for name in parse(thing.when).names:
                restarted[name] += sent_by(thing)
    found: set[str] = set()
    while waiting:
        found.add(name := waiting.pop())
        waiting += restarted.pop(name, ())
    return found
