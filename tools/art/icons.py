"""The Phosphor icons that the page uses."""

from pathlib import Path

_OUTLINED = """
    arrow-clockwise arrow-counter-clockwise arrow-u-up-left arrow-u-up-right book-open
    calendar-check cards caret-left caret-right chart-bar check-circle clock-counter-clockwise
    chart-line cloud-arrow-down cloud-rain cloud-slash clover play compass
    download-simple export floppy-disk gear-six keyboard lightbulb
    list magic-wand minus plus-square question share-network
    squares-four translate trash upload-simple warning x
"""
_FILLED = "crown-simple star"


def symbols(assets: Path) -> list[str]:
    drawn = []
    for style, names in (("bold", _OUTLINED), ("fill", _FILLED)):
        for name in names.split():
            svg = (assets / style / f"{name}-{style}.svg").read_text(encoding="utf-8")
            shapes = svg[svg.index(">") + 1 : svg.rindex("</svg>")]
            drawn.append(f'<symbol id="icon-{name}" viewBox="0 0 256 256">{shapes}</symbol>')
    return drawn
