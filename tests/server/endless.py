"""Stands in for a replay that takes for ever, inside the real sandbox."""

from chase.server import sandbox


def judge_endlessly(*arguments):
    sandbox.judge = lambda job: any(iter(int, 1))  # in C, where no Python thread can end it
    sandbox._judge(*arguments)
