"""Names keys by their place, so that AZERTY, Dvorak and Cyrillic layouts need no rebinding."""

from pyglet.window import key

from chase.ui.system import X11_OFFSET, System

# The main block by PC scan code, which Windows and Linux share. macOS already reports places.
ROWS = {
    2: "1 2 3 4 5 6 7 8 9 0 minus equal",
    16: "q w e r t y u i o p bracketleft bracketright",
    30: "a s d f g h j k l semicolon apostrophe grave",
    43: "backslash z x c v b n m comma period slash",
}
PLACES = {code: name for first, row in ROWS.items() for code, name in enumerate(row.split(), first)}

SAME = {
    key.LSHIFT: "shift",
    key.RSHIFT: "shift",
    key.LCTRL: "ctrl",
    key.RCTRL: "ctrl",
    key.LALT: "alt",
    key.RALT: "alt",
    key.LWINDOWS: "super",
    key.RWINDOWS: "super",
    key.LCOMMAND: "super",
    key.RCOMMAND: "super",
    key.ENTER: "enter",
    key.NUM_ENTER: "enter",
}
# With Num Lock off or on. Each stands for its arrow unless it is bound to something itself.
KEYPAD_ARROWS = {
    f"key:num_{name}": f"key:{way}"
    for way, digit in (("up", "8"), ("down", "2"), ("left", "4"), ("right", "6"))
    for name in (way, digit)
}


def place_symbol(keycode: int, symbol: int) -> int:
    """The symbol to report for an X key event: in the main block, one that carries its place."""
    place = keycode - X11_OFFSET
    if place in PLACES:
        return key.user_key(place)
    # Shift turns Tab into another symbol, which would never be seen to come up again.
    return key.TAB if place == 15 else symbol


def key_control(symbol: int, place: int = 0) -> str:
    """`place` is the key's, where the system tells it apart from the symbol."""
    if place := place if place in PLACES else symbol >> 32:
        return f"key:{PLACES.get(place, f'code_{place}')}"
    return f"key:{SAME.get(symbol) or key.symbol_string(symbol).lower().strip('_')}"


def keycaps(system: System) -> dict[str, str]:
    """What the current layout prints on each key. Other scripts' keyboards show US letters too."""
    printed = {name: system.keycap(place) for place, name in PLACES.items()}
    return {
        f"key:{name}": chr(code).upper()
        for name, code in printed.items()
        if ord(" ") < code <= 0xFF
    }
