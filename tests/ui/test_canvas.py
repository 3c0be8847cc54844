"""The canvas's short cuts must not show."""

import numpy as np
import pytest

from chase.render.overlay.style import WHITE, Rect, faded


def photo(game, paint, size=(640, 360)):
    game.clear()
    game.ui.begin((0, 0, *size))
    paint(game.ui)
    game.ui.flush()
    return np.frombuffer(game.ctx.screen.read(), np.uint8).astype(int)


def outlines(canvas):
    for n, radius in enumerate((0, 3, 16, 60)):
        for row, width in enumerate((1, 5, 40)):
            rect = Rect(11 + 310.3 * n, 9 + 230 * row, 297, 61 + 50 * row)
            canvas.box(rect, faded(WHITE, 0.5), radius, outline=width)


@pytest.mark.parametrize("size", [(640, 360), (499, 281)])
def test_an_outline_drawn_in_parts_has_no_seam(drive, monkeypatch, size):
    parted = photo(drive.game, outlines, size)
    monkeypatch.setattr("chase.render.overlay.canvas.HOLLOW", 1e9)
    assert parted.max() > 100
    assert np.abs(parted - photo(drive.game, outlines, size)).max() <= 1


@pytest.mark.parametrize("size", [(640, 360), (499, 281)])
def test_a_large_box_drawn_in_parts_has_no_seam(drive, monkeypatch, size):
    def boxes(canvas):
        for n, radius in enumerate((0, 3, 16, 60)):
            canvas.box(
                Rect(11 + 630.3 * (n % 2), 9 + 350.4 * (n // 2), 601, 333),
                faded(WHITE, 0.5),
                radius,
            )

    parted = photo(drive.game, boxes, size)
    monkeypatch.setattr("chase.render.overlay.canvas.SOLID", 1e9)
    assert parted.max() > 100
    assert np.abs(parted - photo(drive.game, boxes, size)).max() <= 3  # an edge is 2% softer


def test_reused_text_follows_opacity_size_and_a_cleared_texture(drive):
    def greeting(opacity):
        def paint(canvas):
            canvas.opacity = opacity
            canvas.text("Lure 42", 100, 100, 60)

        return paint

    def flood(canvas):
        greeting(1)(canvas)
        for n in range(60):
            canvas.text(chr(65 + n) * 4, 0, 2000, 900)
        greeting(1)(canvas)

    game = drive.game
    first = photo(game, greeting(1))
    assert (photo(game, greeting(1)) == first).all()
    assert game.ui.written == ["Lure 42"]
    assert photo(game, greeting(0.5)).max() < 0.6 * first.max()
    assert photo(game, greeting(0.5), (320, 180)).sum() < 0.2 * first.sum()
    photo(game, flood)
    assert (photo(game, greeting(1)) == first).all()
