"""Small maps, and a campaign of them, so that window tests do not depend on the shipped levels."""

from xml.sax.saxutils import quoteattr

from tests.packs.shipping import write_manifest

WORLDS = "homing", "deep", "rebound", "break", "glass", "pursuit"


def _properties(values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    lines = [
        f'<property name="{name}" type="{kinds[type(value)]}" value={quoteattr(_text(value))}/>'
        for name, value in values.items()
    ]
    return f"<properties>{''.join(lines)}</properties>"


def _text(value):
    return str(value).lower() if isinstance(value, bool) else str(value)


def body(kind, x, y, radius=16, **values):
    return kind, (x - radius, y - radius, 2 * radius, 2 * radius), "<ellipse/>", values


def block(kind, x, y, width, height, **values):
    return kind, (x, y, width, height), "", values


def write_map(path, *objects, columns=32, **values):
    lines = [
        f'<object id="{n}" type="{kind}" x="{x}" y="{y}" width="{width}" height="{height}">'
        f"{_properties(own)}{shape}</object>"
        for n, (kind, (x, y, width, height), shape, own) in enumerate(objects, 1)
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f'<map version="1.8" orientation="orthogonal" width="{columns}" height="18" '
        f'tilewidth="40" tileheight="40">{_properties(values)}'
        f'<objectgroup id="1" name="things">{"".join(lines)}</objectgroup></map>',
        "utf-8",
    )
    return path


def dash(path, *more, **values):
    """Won by luring the plane to the right, and lost by luring it to the left."""
    values = {"title": "Dash", "hint": "Lead the plane to the exit.", **values}
    medals = {"gold": 1.0, "silver": 5.0, "bronze": 60.0}
    objects = body("player", 640, 300), block("exit", 840, 0, 440, 720)
    return write_map(path, *objects, block("hazard", 0, 0, 440, 720), *more, **medals | values)


def table(path):
    objects = body("ball", 900, 300, 20), block("pocket", 1200, 0, 80, 80)
    return write_map(path, *objects, title="Table", theme="break", shots=3, pots=1)


def glass(path, **values):
    balls = body("ball", 300, 200, 30, rub=2.0), body("ball", 900, 200, 30, rub=3.5)
    fixtures = block("glass", 540, 560, 200, 120), body("hole", 600, 200, 12)
    return write_map(path, *balls, *fixtures, title="Glass", theme="glass", **values)


def write_world(folder, id, count, seed, **values):
    """Returns its table in the manifest."""
    names = [f"{id}/{id}-{number}.tmx" for number in range(1, count + 1)]
    for number, name in enumerate(names, 1):
        title, theme = f"Dash {seed + 1}.{number}", values.get("theme", "homing")
        dash(folder / name, theme=theme, seed=10 * seed + number, title=title)
    return {"id": id, "title": id.title(), "levels": names, **values}


def write_campaign(folder):
    """Five levels in the first world and one in each of the rest. No two play alike."""
    worlds = [
        write_world(folder, id, 1 if n else 5, n, theme=id, unlock_after={0: 0, 1: 4}.get(n, 1))
        for n, id in enumerate(WORLDS)
    ]
    write_map(folder / "playground" / "toys.tmx", body("fish", 300, 300, 8), shots=-1)
    write_manifest(folder / "playground", "playground", title="Playgrounds")
    return write_manifest(folder, "campaign", worlds, title="Campaign")


def write_hunt(folder):
    """The Hunt's ids. Each level has a gem on the way to its exit, and one high up inside it."""
    worlds, gems = [], (block("gem", 740, 0, 20, 720), block("gem", 840, 80, 440, 20))
    for place, id in enumerate(("drift", "reef", "trench", "salvage", "clockwork", "maw"), 1):
        names = [f"{id}-{number}.tmx" for number in range(1, 9)]
        for number, name in enumerate(names, 1):
            dash(folder / name, *gems, seed=100 * place + number, title=f"Hunt {place}.{number}")
        worlds.append({"id": id, "title": id.title(), "levels": names})
    return write_manifest(folder, "hunt", worlds, title="The Hunt")
