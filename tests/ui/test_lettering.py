from hypothesis import given
from hypothesis import strategies as st

from chase.render.overlay.lettering import measure, shortened, wrapped
from chase.render.overlay.style import Rect


@given(st.text(max_size=120), st.integers(60, 600))
def test_no_text_is_wider_than_its_place(text, width):
    assert measure(shortened(text, 18, "Bold", width), 18, "Bold") <= width
    lines = wrapped(text, 18, width, 3)
    assert len(lines) <= 3
    assert all(measure(line, 18) <= width for line in lines)


def test_a_running_clock_keeps_its_width():
    assert measure("11.111", 20) == measure("40.808", 20)


def test_any_title_is_drawn_as_wide_as_it_measures(drive):
    canvas = drive.game.ui
    titles = ["First Flight 12", "Погоня", "Café ’n’ “more”", "שלום עולם", "追いかける", "W" * 500]
    for title in titles:
        canvas.begin((0, 0, 800, 450))
        drawn = canvas.text(title, 0, 20, 17, width=900)
        canvas.paragraph(title, Rect(0, 40, 300, 100))
        canvas.flush()
        assert abs(drawn - measure(canvas.written[0], 17)) < 0.01 * drawn


def test_a_word_of_wide_letters_is_broken_to_fit():
    lines = wrapped("W" * 200, 19, 300, 30)
    assert "".join(lines) == "W" * 200
    assert max(measure(line, 19) for line in lines) <= 300
