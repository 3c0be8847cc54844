"""One palette for each world, shared by the tilesets, the window and the previews."""

from dataclasses import dataclass

from chase.level.vocabulary import Theme

Color = tuple[int, int, int]


@dataclass(frozen=True)
class Palette:
    title: str
    deep: Color  # the backdrop's darkest
    haze: Color  # the backdrop's lightest
    wall: Color
    rim: Color  # the lit edge of a wall
    accent: Color


PALETTES: dict[Theme, Palette] = {
    "homing": Palette(
        "Homing", (8, 13, 34), (24, 40, 84), (30, 44, 88), (112, 160, 255), (77, 225, 255)
    ),
    "deep": Palette("Deep", (2, 16, 24), (6, 50, 66), (10, 58, 68), (56, 196, 190), (92, 242, 200)),
    "rebound": Palette(
        "Rebound", (20, 9, 30), (54, 22, 66), (62, 30, 82), (214, 112, 240), (255, 169, 77)
    ),
    "break": Palette(
        "Break", (5, 20, 16), (14, 54, 40), (58, 42, 30), (222, 176, 104), (255, 215, 94)
    ),
    "glass": Palette(
        "Glass", (14, 16, 26), (38, 44, 66), (48, 56, 80), (186, 206, 240), (168, 230, 255)
    ),
    "pursuit": Palette(
        "Pursuit", (20, 8, 12), (60, 22, 26), (54, 32, 38), (255, 150, 92), (255, 196, 112)
    ),
}
