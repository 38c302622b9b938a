"""Turns the repository's index.html, pyscript.toml and manifest into those of the site."""

import base64
import hashlib
import json
import re
import tomllib
from html import escape

from game.texts.start import EN, NL
from tools.build import pictures
from tools.setup import ROOT

ENTRY = "from game.web.page import start; start()"
FAN_VIEW_BOX = "36 104 440 316"


def index(release: str, game: str, paths: list[str], sprite: str, address: str) -> str:
    """`game` is the game's folder, and `paths` are the files in all the hashed folders."""
    [wasm] = [path for path in paths if path.endswith(".wasm")]
    modules = [path for path in paths if path.endswith(".js") and path != f"{game}/trails.js"]
    fonts = [path for path in paths if path.endswith(".woff2")]
    style = _text("static/boot/boot.css")
    start = {
        "main": f"{game}/main.js",
        "modules": modules,
        "styles": f"{game}/styles.css",
        "wasm": wasm,
    }
    gate = f"var START = {_json(start)}, LOADER_TEXTS = {_json({'nl': NL, 'en': EN})};\n"
    gate += _text("static/boot/gate.js")
    picture = _text("static/picture.js")
    config = tomllib.loads(_text("pyscript.toml").replace("{game}", game))
    policy = _policy([gate, picture], style)
    slots = {
        "policy": [f'<meta http-equiv="Content-Security-Policy" content="{policy}">'],
        "head": [
            f'<meta name="description" content="{escape(NL["description"])}">',
            *_link_preview(address),
            f'<meta name="release" content="{release}">',
            f"<style>{style}</style>",
            f'<link rel="preload" as="style" href="{game}/styles.css">',
            *(f'<link rel="preload" as="font" href="{font}" crossorigin>' for font in fonts),
            '<link rel="manifest" href="manifest.webmanifest">',
            '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">',
            '<link rel="apple-touch-icon" href="icons/apple-180.png">',
        ],
        "fan": [f'<svg viewBox="{FAN_VIEW_BOX}" aria-hidden="true">{pictures.fan()}</svg>'],
        "without_scripts": [
            f"<noscript><div>{_message('noscript')}</div></noscript>",
            # gate.js removes this, unless a host has altered it and the policy refuses it.
            f'<div id="loader-altered">{_message("altered")}</div>',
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


def _message(name: str) -> str:
    heading, dutch, english = map(escape, (NL[name], NL[f"{name}_advice"], EN[f"{name}_advice"]))
    return f'<h2>{heading}</h2><p>{dutch}</p><p lang="en">{english}</p>'


def _link_preview(address: str) -> list[str]:
    """For chat apps. No og:url: some would link to that, and lose the deal."""
    properties = {
        "type": "website",
        "locale": "nl_NL",
        "title": "Patience",
        "description": NL["description"],
        "image": address + pictures.PREVIEW,
        "image:width": str(pictures.PREVIEW_WIDTH),
        "image:height": str(pictures.PREVIEW_HEIGHT),
        "image:alt": NL["preview"],
    }
    return [
        *(f'<meta property="og:{k}" content="{escape(v)}">' for k, v in properties.items()),
        '<meta name="twitter:card" content="summary_large_image">',
    ]


def _policy(scripts: list[str], style: str) -> str:
    """Pyodide needs 'unsafe-eval', PyScript's worker is a blob, and a player's photo is data."""
    return (
        "default-src 'self'; img-src 'self' data:; "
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
