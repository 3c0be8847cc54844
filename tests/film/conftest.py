from tests.render.conftest import renderer, window  # noqa: F401
