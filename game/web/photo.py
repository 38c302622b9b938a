"""Makes a card back of a picture file, with the browser's own decoding and scaling."""

from typing import Any

import js

from game.web.dom import document

_WIDTH = 400  # pixels: more than a card has on the largest tablet
_SHAPE = 1.4  # a card's height by its width
_QUALITY = 0.8


async def as_back(file: Any, most_length: int) -> str:
    """The middle of the picture, upright. Raises `JsException` if the browser cannot read it."""
    picture = await js.createImageBitmap(file)
    width = _WIDTH
    while len(address := _jpeg(picture, width)) > most_length:
        width = width * 7 // 8
    picture.close()
    return address


def _jpeg(picture: Any, width: int) -> str:
    canvas, height = document.createElement("canvas"), round(width * _SHAPE)
    canvas.width, canvas.height = width, height
    pen = canvas.getContext("2d")
    pen.fillStyle = "#fff"  # or what is transparent would turn black
    pen.fillRect(0, 0, width, height)
    pen.imageSmoothingQuality = "high"
    scale = max(width / picture.width, height / picture.height)
    across, down = scale * picture.width, scale * picture.height
    pen.drawImage(picture, (width - across) / 2, (height - down) / 2, across, down)
    return str(canvas.toDataURL("image/jpeg", _QUALITY))
