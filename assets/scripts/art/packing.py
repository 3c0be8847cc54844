"""Pictures with 256 colours, a third the size of the same in full colour."""

import numpy as np
from PIL import Image

from .canvas import Field

COLORS = 256


def paletted(picture: Image.Image) -> Image.Image:
    """Pillow's own quantiser bands faint scenery, so split by error in premultiplied colour."""
    packed, where, counts = np.unique(
        np.asarray(picture).view("<u4").ravel(), return_inverse=True, return_counts=True
    )
    colors = packed.view(np.uint8).reshape(-1, 4).astype(float)
    points = np.column_stack([colors[:, :3] * colors[:, 3:] / 255, colors[:, 3]])
    # The root lets rare colours, such as small lamps, keep their hue.
    weights = np.sqrt(counts)

    def mean(group: np.ndarray) -> Field:
        return np.asarray(np.average(points[group], 0, weights[group]))

    def errors(group: np.ndarray) -> Field:
        return np.asarray(weights[group] @ (points[group] - mean(group)) ** 2)

    # Clear stays exactly clear, and solid exactly solid.
    alpha = colors[:, 3]
    groups = [np.flatnonzero(part) for part in (alpha == 0, alpha == 255, alpha % 255 > 0)]
    spreads = [errors(group) for group in groups]
    while len(groups) < COLORS:
        worst = int(np.argmax([spread.sum() for spread in spreads]))
        group, axis = groups.pop(worst), spreads.pop(worst).argmax()
        low = points[group, axis] <= mean(group)[axis]
        groups += [group[low], group[~low]]
        spreads += [errors(group[low]), errors(group[~low])]
    index = np.zeros(len(colors), np.uint8)
    for number, group in enumerate(groups):
        index[group] = number
    palette = np.array([mean(group) for group in groups])
    palette[:, :3] *= 255 / np.maximum(palette[:, 3:], 1)
    result = Image.fromarray(index[where].reshape(picture.height, picture.width))
    result.putpalette(palette.round().astype(np.uint8).tobytes(), "RGBA")
    return result
