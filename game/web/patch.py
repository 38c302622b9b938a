"""Gives an element new markup, but leaves alone what has not changed.

So a finger keeps its button, a list its scroll position, and a field what was typed in it.
"""

from game.web.dom import Element, document

_SET_BY_THE_PLAYER = "open"  # of a `details`


def patch(element: Element, html: str) -> None:
    fresh = document.createElement("div")
    fresh.innerHTML = str(html)
    _patch_children(element, fresh)


def _patch_children(old: Element, new: Element) -> None:
    ours, theirs = list(old.childNodes), list(new.childNodes)
    if len(ours) != len(theirs):
        old.replaceChildren(*theirs)
        return
    for node, fresh in zip(ours, theirs, strict=True):
        if node.isEqualNode(fresh):
            continue
        if _can_become(node, fresh):
            _patch_attributes(node, fresh)
            _patch_children(node, fresh)
        else:
            node.replaceWith(fresh)


def _can_become(node: Element, fresh: Element) -> bool:
    """What asks for the focus is always new, so that a screen reader reads it out."""
    if node.nodeName != fresh.nodeName or node.nodeType != node.ELEMENT_NODE:
        return False
    return bool(node.id == fresh.id and not fresh.hasAttribute("autofocus"))


def _patch_attributes(node: Element, fresh: Element) -> None:
    names = set(fresh.getAttributeNames())
    for name in set(node.getAttributeNames()) - names - {_SET_BY_THE_PLAYER}:
        node.removeAttribute(name)
    for name in names:
        node.setAttribute(name, fresh.getAttribute(name))
    if node.localName == "input":
        node.checked = fresh.checked
        if node.type == "range":
            node.value = fresh.value
