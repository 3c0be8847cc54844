import pytest

from tests.render.stage import Stage


@pytest.fixture(scope="module")
def window(display):
    import arcade

    window = arcade.Window(640, 360, antialiasing=False)
    window.dispatch_events()
    window.flip()
    yield window
    window.close()


@pytest.fixture(scope="module")
def renderer(window):
    from chase.render.renderer import Renderer

    return Renderer(window.ctx)


@pytest.fixture
def show(renderer):
    """Puts rules, a level or a map's path on a Stage."""
    stages = []

    def start(level, width=1280):
        stages.append(Stage(renderer, level, width))
        return stages[-1]

    yield start
    for stage in stages:
        stage.release()
    assert renderer.ctx.error is None
