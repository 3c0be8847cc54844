"""A tile layer's cells, from any of Tiled's encodings."""

import base64
import io
import zlib

import msgspec
import numpy as np
import zstandard

from chase.tiled.errors import MapError, Place, quote
from chase.tiled.limits import MAX_FILE_BYTES, MAX_TILES_A_SIDE, MIB, Budget
from chase.tiled.model import FLIPS, GID_MASK, Gids
from chase.tiled.record import Record, as_text

FAR = -(2**31)
_NUMBERS = msgspec.json.Decoder(list[int])


def read_cells(layer: Record, budget: Budget) -> tuple[Gids, int, int]:
    """The gids, and the column and row of the first."""
    column, row = layer.integer("x", 0, FAR), layer.integer("y", 0, FAR)
    if "chunks" not in layer:
        return _block(layer, layer, budget), column, row

    chunks = []
    for chunk in layer.children("chunks"):
        gids = _block(chunk, layer, budget)
        rows, columns = np.flatnonzero(gids.any(axis=1)), np.flatnonzero(gids.any(axis=0))
        if len(rows):
            x = chunk.integer("x", least=FAR) + int(columns[0])
            y = chunk.integer("y", least=FAR) + int(rows[0])
            chunks.append((x, y, gids[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]))
    if not chunks:
        return np.zeros((0, 0), np.uint32), column, row
    left, top = min(x for x, _, _ in chunks), min(y for _, y, _ in chunks)
    width = max(x + gids.shape[1] for x, _, gids in chunks) - left
    height = max(y + gids.shape[0] for _, y, gids in chunks) - top
    check_size(width, height, layer.place)
    budget.spend(max(width * height - sum(c[2].size for c in chunks), 0), "cells", layer.place)
    whole = np.zeros((height, width), np.uint32)
    for x, y, gids in chunks:
        whole[y - top :, x - left :][: gids.shape[0], : gids.shape[1]] = gids
    return whole, column + left, row + top


def check_size(columns: int, rows: int, place: Place) -> None:
    if max(columns, rows) > MAX_TILES_A_SIDE:
        raise MapError(
            place,
            f"{columns:,} × {rows:,} tiles is past the limit of "
            f"{MAX_TILES_A_SIDE:,} × {MAX_TILES_A_SIDE:,}",
            "Use Map > Resize Map. On an infinite map, erase whatever lies far from the rest.",
        )


def _block(block: Record, layer: Record, budget: Budget) -> Gids:
    width, height = block.integer("width"), block.integer("height")
    check_size(width, height, layer.place)
    count = width * height
    budget.spend(count, "cells", layer.place)
    data = block.data.get("data")
    if isinstance(data, list):  # JSON whose cells are not all plain numbers
        text = ",".join(as_text(each) for each in data)
    else:
        text = block.text("data")
    encoding = layer.choice("encoding", ("csv", "base64"), "csv")
    if isinstance(data, list) or "csv" in (encoding, block.text("encoding")):
        found, gids = _from_csv(text, count, layer.place)
    else:
        raw = _unpack(from_base64(text, layer.place), layer, 4 * count)
        found, gids = len(raw) / 4, np.frombuffer(raw, "<u4", len(raw) // 4)
    if found != count:
        raise MapError(
            layer.place,
            f"the data holds {found:,.10g} tiles, but {width} × {height} needs {count:,}",
            "Restore an earlier copy. To change a map's size, use Map > Resize Map in Tiled.",
        )
    cleaned = np.where(gids & GID_MASK, gids & np.uint32(FLIPS | GID_MASK), 0)
    return cleaned.astype(np.uint32).reshape(height, width)


def _from_csv(text: str, count: int, place: Place) -> tuple[float, Gids]:
    text = text.strip().removesuffix(",")
    found = text.count(",") + 1 if text else 0
    if found != count:
        return found, np.zeros(0, np.uint32)
    try:
        return found, np.array(_NUMBERS.decode(f"[{text}]"), np.uint32)
    except (msgspec.DecodeError, OverflowError):
        pass
    # A script that works in floats writes 7.0.
    cells = [cell.strip().removesuffix(".0") for cell in text.split(",")]
    for number, cell in enumerate(cells, 1):
        if not (cell.isdecimal() and len(cell) <= 10 and int(cell) < 2**32):
            raise MapError(place, f"cell {number:,} is {quote(cell)}, which is not a tile's number")
    return found, np.array([int(cell) for cell in cells], np.uint32)


def from_base64(text: str, place: Place) -> bytes:
    try:
        return base64.b64decode(text.encode().translate(None, b" \t\r\n"), validate=True)
    except ValueError:
        raise MapError(place, "the Base64 data is damaged or cut off") from None


def _unpack(packed: bytes, layer: Record, size: int) -> bytes:
    """Never unpacks much more than the layer has room for."""
    method = layer.choice("compression", ("", "zlib", "gzip", "zstd"), "")
    if not method or not packed:
        return packed
    most = 2 * size + 1024  # enough to say by how much a near miss is out
    try:
        if method == "zstd":
            reader = zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed))
            raw, whole = reader.read(most), True
        else:
            stream = zlib.decompressobj(zlib.MAX_WBITS | 32)  # takes either header
            raw, whole = stream.decompress(packed, most), stream.eof
    except (zlib.error, zstandard.ZstdError):
        raw, whole = b"", False
    if len(raw) == most:
        raise MapError(
            layer.place,
            f"the {method} data unpacks to far more than the layer's {size // 4:,} tiles "
            f"(and no map may unpack past the limit of {MAX_FILE_BYTES // MIB} MiB)",
        )
    if not whole:
        raise MapError(layer.place, f"the {method} data is damaged or cut off")
    return raw
