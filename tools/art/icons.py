"""The Phosphor icons that the page uses."""

from pathlib import Path
from typing import get_args

from game.app.markup import Icon

_FILLED: tuple[Icon, ...] = ("crown-simple", "star")


def symbols(assets: Path) -> list[str]:
    drawn = []
    for name in get_args(Icon):
        style = "fill" if name in _FILLED else "bold"
        svg = (assets / style / f"{name}-{style}.svg").read_text(encoding="utf-8")
        shapes = svg[svg.index(">") + 1 : svg.rindex("</svg>")]
        drawn.append(f'<symbol id="icon-{name}" viewBox="0 0 256 256">{shapes}</symbol>')
    return drawn
