"""Conditions on signals: names, `and`, `or`, `not` and brackets. They are parsed, never run."""

import re
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

NAME = re.compile(r"\w+")
LONGEST = 1000  # characters
_TOKEN = re.compile(r"\w+|\S")
_BINDING = {"or": 1, "and": 2, "not": 3}


class ConditionError(ValueError):
    """The message completes "the condition cannot be read: ..."."""


class Condition(NamedTuple):
    text: str  # spelt in one way, so that spacing and case change no fingerprint
    postfix: tuple[str, ...]
    names: frozenset[str]

    def holds(self, on: Container[str]) -> bool:
        return self.may_hold(on, on)

    def may_hold(self, may_be_on: Container[str], always_on: Container[str] = ()) -> bool:
        """False only if it surely cannot. Each value is a pair: it may be true, it may be false."""
        stack: list[tuple[bool, bool]] = []
        for token in self.postfix:
            if token == "not":
                stack[-1] = stack[-1][::-1]
            elif token in _BINDING:
                (b_true, b_false), (a_true, a_false) = stack.pop(), stack.pop()
                both = a_true and b_true, a_false or b_false
                stack.append(both if token == "and" else (a_true or b_true, a_false and b_false))
            else:
                stack.append((token in may_be_on, token not in always_on))
        return stack[0][0]

    def would_turn(self, on: Container[str]) -> set[str]:
        """The signals that are off, and whose coming on would bring it nearer to turning."""
        stack: list[tuple[bool, set[str]]] = []
        for token in self.postfix:
            if token == "not":
                stack[-1] = not stack[-1][0], stack[-1][1]
            elif token in _BINDING:
                sides = stack.pop(), stack.pop()
                value = (all if token == "and" else any)(holds for holds, _ in sides)
                stack.append(
                    (value, {n for holds, names in sides if holds == value for n in names})
                )
            else:
                stack.append((token in on, set() if token in on else {token}))
        return stack[0][1]


def is_name(text: str) -> bool:
    return bool(NAME.fullmatch(text)) and text not in _BINDING and len(text) <= LONGEST


@lru_cache(maxsize=4096)
def parse(text: str) -> Condition:
    """By the shunting yard, which needs no recursion however deep the brackets go."""
    if len(text) > LONGEST:
        raise ConditionError(f"it is past the limit of {LONGEST:,} characters")
    tokens: list[str] = _TOKEN.findall(text)
    postfix, waiting, wants_name = list[str](), list[str](), True
    for token in tokens:
        if wants_name and token in ("not", "("):
            waiting.append(token)
        elif wants_name and is_name(token):
            postfix.append(token)
            wants_name = False
        elif not wants_name and token in ("and", "or", ")"):
            while waiting and _BINDING.get(waiting[-1], 0) >= _BINDING.get(token, 1):
                postfix.append(waiting.pop())
            if token != ")":
                waiting.append(token)
                wants_name = True
            elif not waiting or waiting.pop() != "(":
                raise ConditionError("a bracket is closed that was not opened")
        else:
            wanted = "a name" if wants_name else "'and' or 'or'"
            raise ConditionError(f"{token[:40]!r} stands where {wanted} should")
    if wants_name:
        raise ConditionError("it ends where a name should stand")
    if "(" in waiting:
        raise ConditionError("a bracket is not closed")
    spelt = " ".join(tokens).replace("( ", "(").replace(" )", ")")
    return Condition(spelt, (*postfix, *reversed(waiting)), frozenset(filter(is_name, postfix)))
