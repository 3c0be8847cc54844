"""Finds places for rectangles in a square texture."""


class ShelfPacker:
    """Fills rows from the top left. It wastes least when the tallest come first."""

    def __init__(self, side: int) -> None:
        self._side = side
        self._x = self._y = 0  # of the next place in the current row
        self.size = 0, 0  # of all that is filled

    def place(self, width: int, height: int) -> tuple[int, int] | None:
        """The top left corner, or None if there is no room."""
        x, y = (self._x, self._y) if self._x + width <= self._side else (0, self.size[1])
        if max(x + width, y + height) > self._side:
            return None
        self._x, self._y = x + width, y
        self.size = max(self.size[0], x + width), max(self.size[1], y + height)
        return x, y
