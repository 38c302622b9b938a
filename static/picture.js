// Shows a returning player their table while Python loads. The picture is markup that
// game/web/picture.py left; nothing here knows the rules or the layout.
(() => {
  const game = document.getElementById("game");
  if (!game) return;

  let photoShown = "";
  window.showPhoto = (address) => {
    // As in game/storage/photo.py, so that it can be nothing but a picture.
    const photo = /^data:image\/jpeg;base64,[A-Za-z0-9+/=]+$/.test(address) ? address : "";
    if (photo === photoShown) return;
    photoShown = photo;
    // In a custom property it would be parsed again for each card that is restyled.
    const sheet = new CSSStyleSheet();
    const backs = `html[data-back="photo"] .back, #game .back-photo > .back`;
    sheet.replaceSync(`@layer cards { ${backs} { background-image: url("${photo}") } }`);
    document.adoptedStyleSheets = photo ? [sheet] : [];
  };

  try {
    const picture = JSON.parse(localStorage.getItem("klondike:picture") ?? "{}");
    if (picture.version !== 1 || !leadsTo(picture.deal)) return;

    const root = document.documentElement;
    for (const [name, value] of Object.entries(picture.look)) {
      if (name.startsWith("data-")) root.setAttribute(name, value);
    }
    showPhoto(localStorage.getItem("klondike:photo") ?? "");
    game.inert = true;
    game.innerHTML = picture.html;
    for (const element of game.querySelectorAll("[data-style]")) {
      if (element instanceof HTMLElement) element.style.cssText = element.dataset.style ?? "";
    }

    // The screen may have been turned since.
    const table = /** @type {HTMLElement} */ (document.getElementById("table"));
    const [width, height] = picture.size;
    const [across, down] = [table.clientWidth / width, table.clientHeight / height];
    const scale = across < 1 || down < 0.8 ? Math.min(across, down * 1.25) : 1;
    table.style.transform = `translateX(${(table.clientWidth - width * scale) / 2}px) scale(${scale})`;
    root.dataset.picture = "";
    document.getElementById("loader")?.addEventListener("pointerdown", answerTouch);
  } catch {
    game.replaceChildren(); // No picture is no harm.
  }

  /**
   * The game reads links however they were mangled, so only a plain one is sure to keep this deal.
   * @param {string} deal
   */
  function leadsTo(deal) {
    const isPlain = new RegExp(`^(deal=${deal}|(draw|scoring|lang)=\\w+|)$`);
    const parts = location.search.slice(1).split("&");
    return !location.hash && parts.every((part) => isPlain.test(part));
  }

  /** The picture cannot be played, and says so. @this {HTMLElement} @param {PointerEvent} event */
  function answerTouch({ clientX, clientY }) {
    if (document.documentElement.dataset.state !== "loading") return;
    this.dataset.touched = "";
    const ring = document.body.appendChild(document.createElement("div"));
    ring.className = "too-soon";
    ring.style.cssText = `left: ${clientX}px; top: ${clientY}px`;
    ring.animate({ opacity: [1, 1, 0] }, 900).onfinish = () => ring.remove();
  }
})();
