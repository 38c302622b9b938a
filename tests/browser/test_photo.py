"""The browser makes a card back of a picture file, as phones and people save them."""

import base64
import struct

import pytest
from playwright.sync_api import expect

from tools.scenes import WINS

pytestmark = pytest.mark.without_coach

# The upper half is red and the lower blue, or else see-through or noise.
PAINT = """([width, height, type, lower]) => {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (lower === "noise") {
    const dots = pen.createImageData(width, height);
    dots.data.forEach((_, at) => dots.data[at] = at % 4 < 3 && Math.random() < 0.5 ? 0 : 255);
    pen.putImageData(dots, 0, 0);
  } else {
    for (const [colour, top] of [["red", 0], [lower, height / 2]]) {
      pen.fillStyle = colour;
      pen.fillRect(0, top, width, height / 2);
    }
  }
  return canvas.toDataURL(type).split(",")[1];
}"""
# The colours near the top left, top right and bottom left of the picture on a closed card.
CORNERS = """async () => {
  const style = getComputedStyle(document.querySelector("[data-face=down] .back"));
  const image = Object.assign(new Image(), { src: style.backgroundImage.slice(5, -2) });
  await image.decode();
  const pen = new OffscreenCanvas(10, 10).getContext("2d");
  pen.drawImage(image, 0, 0, 10, 10);
  return [[1, 1], [8, 1], [1, 8]].map(([x, y]) =>
    [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)].map(part => +(part > 127)).join(""));
}"""
RED, BLUE, WHITE = "100", "001", "111"


def painted(player, *how):
    return base64.b64decode(player.page.evaluate(PAINT, how))


def turned(jpeg):
    """With the EXIF note of a phone that was held upright: turn this a quarter clockwise."""
    exif = b"Exif\0\0MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, 6, 0, 0)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def pick(player, file, content, told):
    file.write_bytes(content)
    with player.page.expect_file_chooser() as chooser:
        player.press("pick_photo")
    chooser.value.set_files(file)
    expect(player.page.locator(".outcome")).to_contain_text(told)


def test_photos_as_they_come(sit, tmp_path):
    player = sit(WINS[0].game(3))
    page, file, done = player.page, tmp_path / "foto", "staat op de kaarten"
    player.press("settings")
    pick(player, file, painted(player, 400, 560, "image/png", "noise"), done)
    assert 2 * page.evaluate("localStorage['klondike:photo'].length") < 100_000
    pick(player, file, painted(player, 30, 20, "image/png", "transparent"), done)
    assert page.evaluate(CORNERS) == [RED, RED, WHITE]
    pick(player, file, turned(painted(player, 8000, 6000, "image/jpeg", "blue")), done)
    assert page.evaluate(CORNERS) == [BLUE, RED, BLUE]

    pick(player, tmp_path / "brief.jpg", b"Lieve oma,", "‘brief.jpg’ is geen foto")
    pick(player, tmp_path / "leeg.png", b"", "‘leeg.png’ is geen foto")
    pick(player, tmp_path / "IMG_1.HEIC", b"\0\0\0\x18ftypheic" + bytes(99), "HEIC-foto")
    pick(player, file, bytes(50_000_001), "te groot")
    assert page.evaluate(CORNERS) == [BLUE, RED, BLUE]

    player.press("close")
    page.wait_for_function("() => localStorage['klondike:picture']?.includes('\"photo\"')")
    page.route("**/*.wasm*", lambda _: None)  # so that only the start-up picture shows
    page.reload(wait_until="commit")
    page.wait_for_selector("html[data-picture][data-state=loading]")
    assert page.evaluate(CORNERS) == [BLUE, RED, BLUE]
