// What `touch-action: none` leaves undone. It is here so that no touchmove has to reach Python.

const STILL_PARTS = "#table, #line, .buttons";
/** Safari sends no click once a move is prevented, so a tap's wobble is left alone. */
const WOBBLE_PX = 14;

export function tameTouch() {
  const game = /** @type {HTMLElement} */ (document.getElementById("game"));
  /** @type {Map<number, Touch>} */
  const starts = new Map();

  /** @param {TouchEvent} event */
  function noteStart({ touches, changedTouches }) {
    if (touches.length === changedTouches.length) starts.clear();
    for (const touch of changedTouches) starts.set(touch.identifier, touch);
  }

  /** @param {Touch} touch */
  function hasTravelled({ identifier, screenX, screenY }) {
    const start = starts.get(identifier);
    return !start || Math.hypot(screenX - start.screenX, screenY - start.screenY) > WOBBLE_PX;
  }

  /**
   * A card let go at speed starts an unseen fling, and Chromium spends the next tap on stopping it.
   * @param {TouchEvent} event
   */
  function preventFling(event) {
    const pinchesBack = isZoomed() && event.touches.length > 1;
    const still = /** @type {Element} */ (event.target).closest(STILL_PARTS);
    if (!event.cancelable || pinchesBack || !still) return;
    if ([...event.changedTouches].some(hasTravelled)) event.preventDefault();
  }

  game.addEventListener("touchstart", noteStart, { passive: true });
  game.addEventListener("touchmove", preventFling, { passive: false });
  visualViewport?.addEventListener("resize", showZoom);
  showZoom();
}

/**
 * Python takes longer to read five numbers from an event than to move a card by them.
 * @type {Klondike["onPointerMove"]}
 */
export function onPointerMove(callback) {
  addEventListener("pointermove", ({ pointerId, clientX, clientY, timeStamp, width }) =>
    callback(pointerId, clientX, clientY, timeStamp, width),
  );
}

function isZoomed() {
  return (visualViewport?.scale ?? 1) > 1.01;
}

/** A dialog can be pinched. Once it has closed, the styles must let the table be pinched back. */
function showZoom() {
  document.documentElement.toggleAttribute("data-zoomed", isZoomed());
}
