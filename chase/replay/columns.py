"""Lays out rows of 32-bit numbers so that they compress well.

A pointer moves a little each tick and buttons seldom change. So each column is stored as its
differences, folded to be positive, with all the low bytes first: the rest are nearly all zero.
"""

import numpy as np

WIDTH = 4  # bytes to a number


def pack(rows: bytes, columns: int) -> bytes:
    table = np.frombuffer(rows, "<i4").reshape(-1, columns)
    packed = []
    for column in table.T:
        steps = np.diff(column, prepend=np.int32(0))
        folded = ((steps << 1) ^ (steps >> 31)).astype("<i4")
        packed.append(folded.view(np.uint8).reshape(-1, WIDTH).T.tobytes())
    return b"".join(packed)


def unpack(packed: bytes | memoryview, columns: int) -> bytes:
    count = len(packed) // (WIDTH * columns)
    table = np.empty((count, columns), "<i4")
    for index, planes in enumerate(np.frombuffer(packed, np.uint8).reshape(columns, WIDTH, count)):
        folded = np.ascontiguousarray(planes.T).view("<u4").ravel()
        steps = (folded >> 1).view(np.int32) ^ -(folded & 1).view(np.int32)
        table[:, index] = np.cumsum(steps, dtype=np.int32)
    return table.tobytes()
