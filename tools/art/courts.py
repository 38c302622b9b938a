"""Court figures: Adrian Kennard's drawings, whole, recoloured and without their index."""

import re

CARDS = tuple(rank + suit for rank in "JQK" for suit in "CDHS")

_COLOURS = {"#44F": "#27477d", "red": "#c0222c", "#FC4": "#e9b949", "black": "#1b1e26"}
# The drawings are made for print. On a screen their hairlines fade, and the faces with them.
_LINES = {"6": "9", "3": "4"}
_WIDTH, _HEIGHT = 1300, 2000


def figure(card: str, drawing: str) -> str:
    name = card[::-1]
    symbols = re.findall(rf'<symbol id="(?:S{name}|{name}\d)".*?</symbol>', drawing, re.DOTALL)
    if len(symbols) != 7:
        raise ValueError(f"{card}.svg does not have six layers and a suit")
    size = f'width="{_WIDTH}" height="{_HEIGHT}"'
    turn = f'transform="rotate(180 {_WIDTH // 2} {_HEIGHT // 2})"'
    layers = "".join(
        f'<use href="#{name}{layer}" {size}/><use href="#{name}{layer}" {size} {turn}/>'
        for layer in range(1, 7)
    )
    inside = "".join(symbols).replace("xlink:href", "href") + layers
    for theirs, ours in _COLOURS.items():
        inside = inside.replace(f'"{theirs}"', f'"{ours}"')
    for theirs, ours in _LINES.items():
        inside = inside.replace(f'stroke-width="{theirs}"', f'stroke-width="{ours}"')
    box = f'viewBox="0 0 {_WIDTH} {_HEIGHT}" preserveAspectRatio="none"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{inside}</svg>'
