"""Turns the repository's index.html, pyscript.toml and manifest into those of the site."""

import base64
import hashlib
import json
import re
import tomllib
from html import escape

from game.app.texts.start import EN, NL
from tools.setup import ROOT

ENTRY = "from game.web.page import start; start()"
FAN_VIEW_BOX = "36 104 440 316"


def index(release: str, game: str, paths: list[str], sprite: str) -> str:
    """`game` is the game's folder, and `paths` are the files in all the hashed folders."""
    [wasm] = [path for path in paths if path.endswith(".wasm")]
    modules = [path for path in paths if path.endswith((".js", ".mjs"))]
    fonts = [path for path in paths if path.endswith(".woff2")]
    style = _text("static/boot/boot.css")
    start = {"main": f"{game}/main.js", "modules": modules, "wasm": wasm}
    gate = f"var START = {_json(start)}, LOADER_TEXTS = {_json({'nl': NL, 'en': EN})};\n"
    gate += _text("static/boot/gate.js")
    picture = _text("static/picture.js")
    config = tomllib.loads(_text("pyscript.toml").replace("{game}", game))
    fan = _text("static/icon.svg").partition("<!-- fan -->")[2].partition("<!-- /fan -->")[0]
    policy = _policy([gate, picture], style)
    slots = {
        "policy": [f'<meta http-equiv="Content-Security-Policy" content="{policy}">'],
        "head": [
            f'<meta name="description" content="{escape(NL["description"])}">',
            f'<meta name="release" content="{release}">',
            f"<style>{style}</style>",
            f'<link rel="preload" as="style" href="{game}/styles.css">',
            *(f'<link rel="preload" as="font" href="{font}" crossorigin>' for font in fonts),
            '<link rel="manifest" href="manifest.webmanifest">',
            '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">',
            '<link rel="apple-touch-icon" href="icons/apple-180.png">',
        ],
        "fan": [f'<svg viewBox="{FAN_VIEW_BOX}" aria-hidden="true">{fan}</svg>'],
        "noscript": [
            f"<noscript><div><h2>{escape(NL['noscript'])}</h2>",
            f"<p>{escape(NL['noscript_advice'])}</p>",
            f'<p lang="en">{escape(EN["noscript_advice"])}</p></div></noscript>',
        ],
        # The styles come after the loader, so that a slow line does not leave the screen blank.
        "styles": [
            f"<script>{gate}</script>",
            f'<link rel="stylesheet" id="styles" href="{game}/styles.css">',
            sprite,
        ],
        "scripts": [
            f"<script>{picture}</script>",
            f"<py-config hidden>{_json(config)}</py-config>",
            # PyScript loads a plugin unless both of its interpreters turn it down.
            f"<mpy-config hidden>{_json({'plugins': config['plugins']})}</mpy-config>",
            f'<script type="py" async="false">{ENTRY}</script>',
        ],
    }
    source = re.sub(r"(?s)<!-- unbuilt -->.*?<!-- /unbuilt -->\s*", "", _text("index.html"))
    source = re.sub(r"<!-- (?!slot:).*? -->\n", "", source)
    return re.sub(r"<!-- slot: (\w+) -->", lambda slot: "\n".join(slots[slot[1]]), source)


def manifest() -> str:
    source = json.loads(_text("static/manifest.webmanifest"))
    return json.dumps(source | {"description": NL["description"]}, indent=1)


def _policy(scripts: list[str], style: str) -> str:
    """Pyodide needs 'unsafe-eval', and PyScript makes its worker from a blob."""
    return (
        "default-src 'self'; "
        f"script-src 'self' 'unsafe-eval' blob: {' '.join(map(_hash_source, scripts))}; "
        f"style-src 'self' {_hash_source(style)}; "
        "worker-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'"
    )


def _hash_source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c").replace("&", "\\u0026")


def _text(path: str) -> str:
    return (ROOT / path).read_text(encoding="utf-8")
