// In a window, iPadOS 26 draws its controls over the top left of a home-screen app, where the
// stock is. The safe-area insets are 0 there, so only the page's size tells.

/** The most that the status bar and the home bar take from a page that fills the screen. */
const BARS_PX = 60;

export function watchWindow() {
  const isApp = "standalone" in navigator && navigator.standalone;
  // An iPad calls itself a Mac.
  const isIpad = /iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  if (!isApp || !isIpad) return;
  addEventListener("resize", showWindow);
  showWindow();
}

function showWindow() {
  const root = document.documentElement;
  /** @type {(width: number, height: number) => boolean} */
  const fills = (width, height) =>
    root.clientWidth >= width && root.clientHeight >= height - BARS_PX;
  // On an iPad, `screen` does not turn with the device.
  const isFull = fills(screen.width, screen.height) || fills(screen.height, screen.width);
  root.toggleAttribute("data-windowed", !isFull);
}
