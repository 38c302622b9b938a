"""Draws a tip where the cards are: its sentence, an arrow, and a ghost of the card."""

from math import atan2, hypot

from game.app.view import Guide, TableView
from game.web.dom import Element, by_id
from game.web.motion import Motion, Point, Sprite, translate


def draw(view: TableView, table: Element) -> None:
    line, arrow, guide = by_id("line"), by_id("arrow"), view.guide
    line.toggleAttribute("data-on-table", bool(guide))
    arrow.hidden = not guide or guide.start == guide.end
    by_id("ghosts").replaceChildren()
    if not guide:
        return
    (x, y), layout = guide.sentence, view.layout
    line.style.cssText = (
        f"--left:{table.offsetLeft + x}px;--top:{table.offsetTop}px;--down:{y}px;"
        f"--width:{guide.width}px;--height:{table.clientHeight}px"
    )
    # From the middle of the card's strip to the middle of where it would lie, clear of both ranks.
    start = (guide.start[0] + layout.card_width / 2, guide.start[1] + layout.index_size / 2)
    across, down = (
        guide.end[0] - guide.start[0],
        guide.end[1] - guide.start[1] + layout.card_height / 4,
    )
    turn = f"{translate(start)} rotate({atan2(down, across):.3f}rad)"
    arrow.style.cssText = f"width:{hypot(across, down):.0f}px;transform:{turn}"


def send_ghosts(guide: Guide, cards: list[tuple[Sprite, Point]], motion: Motion) -> None:
    """See-through copies travel to the target, and the cards themselves stay where they are."""
    ghosts = by_id("ghosts")
    ghosts.replaceChildren()
    across, down = guide.end[0] - guide.start[0], guide.end[1] - guide.start[1]
    for sprite, (x, y) in cards:
        ghost = ghosts.appendChild(sprite.box.ownerDocument.createElement("div"))
        ghost.className, ghost.style.transform = sprite.box.className, translate((x, y))
        ghost.append(sprite.body.cloneNode(True))
    motion.haunt(ghosts, (across, down))
