"""The icons and the picture for a shared link, all rendered from static/icon.svg."""

import re
import subprocess
from pathlib import Path

from tools.build.cache import Files, cached
from tools.setup import ROOT, program

# Name → pixels, and the scale of the cards on a full square (None: the drawing as it is).
# A maskable icon must keep its subject within a circle of 80% of its width.
ICONS = {
    "icon-192": (192, None),
    "icon-512": (512, None),
    "maskable-512": (512, 0.82),
    "apple-180": (180, 1),
}
PREVIEW, PREVIEW_WIDTH, PREVIEW_HEIGHT = "icons/preview.png", 1200, 630


def drawing() -> str:
    return (ROOT / "static" / "icon.svg").read_text(encoding="utf-8")


def fan() -> str:
    """The three cards, without their ground."""
    return drawing().partition("<!-- fan -->")[2].partition("<!-- /fan -->")[0]


def rendered() -> Files:
    icons = {
        f"icons/{name}.png": _png(drawing() if scale is None else _full_square(scale), size)
        for name, (size, scale) in ICONS.items()
    }
    return icons | {PREVIEW: _png(_preview(), PREVIEW_WIDTH)}


def _full_square(scale: float) -> str:
    zoom = f"translate(256 256) scale({scale}) translate(-256 -256)"
    square = re.sub(r'(id="ground".*?) rx="\d+"', r"\1", drawing())
    return square.replace(fan(), f'<g transform="{zoom}">{fan()}</g>')


def _preview() -> str:
    """All of it lies in the middle square, to which some chat apps crop it."""
    felt = re.findall(r"(?s)<radialGradient.*</radialGradient>", drawing())[0]
    return f"""<svg xmlns="http://www.w3.org/2000/svg"
        viewBox="0 0 {PREVIEW_WIDTH} {PREVIEW_HEIGHT}">{felt}
      <rect width="100%" height="100%" fill="url(#felt)"/>
      <g transform="translate(600 250) scale(1.2) translate(-256 -262)">{fan()}</g>
      <text x="600" y="560" font-size="124" text-anchor="middle" fill="#fffdf7">Patience</text>
    </svg>"""


def _png(svg: str, width: int) -> bytes:
    def render() -> bytes:
        command = [program("node"), str(Path(__file__).with_name("png.mjs")), str(width)]
        return subprocess.run(
            command, input=svg.encode(), stdout=subprocess.PIPE, check=True
        ).stdout

    return cached("icon", {str(width): svg.encode()}, render)
