// The loading screen and its watchdog. The build inlines this, so that it runs even when nothing
// else arrives, and it is ES5, so that a browser that is too old can still say so.
(function () {
  var STALL_SECONDS = 15;
  var root = document.documentElement;
  var texts = LOADER_TEXTS[language()];
  var failure = "";
  var progress = -1;
  var quietSeconds = 0;

  /** @param {string} name */
  function part(name) {
    return /** @type {HTMLElement} */ (document.getElementById("loader-" + name));
  }

  function language() {
    var linked = /[?&]lang=(nl|en)(&|$)/.exec(location.search);
    var chosen = linked ? linked[1] : savedLanguage();
    root.lang = chosen === "en" ? "en" : "nl";
    return root.lang;
  }

  function savedLanguage() {
    try {
      return JSON.parse(localStorage["klondike:settings"]).lang;
    } catch (_blockedOrUnreadable) {
      return "";
    }
  }

  function isRecent() {
    return (
      typeof WebAssembly === "object" &&
      "Tag" in WebAssembly &&
      "DecompressionStream" in window &&
      "HTMLDialogElement" in window
    );
  }

  function isReady() {
    return root.getAttribute("data-state") === "ready";
  }

  /** @param {Failure} kind */
  function fail(kind) {
    if (isReady() || (failure && failure !== "stalled")) return;
    failure = kind;
    root.setAttribute("data-state", "error");
    part("what").textContent = texts[kind];
    part("advice").textContent = texts[kind + "_advice"];
    part("retry").hidden = kind === "old" || kind === "disk";
  }

  /** @param {number} fraction @param {"loading" | "starting"} phase */
  function advance(fraction, phase) {
    quietSeconds = 0;
    if (failure === "stalled" && !isReady()) {
      failure = "";
      root.setAttribute("data-state", "loading");
    }
    var percent = Math.floor(fraction * 100);
    if (percent <= progress) return;
    progress = percent;
    part("bar").setAttribute("aria-valuenow", String(percent));
    part("bar").style.setProperty("--progress", String(percent / 100));
    part("bar").setAttribute("data-phase", phase);
    part("status").textContent = texts[phase];
  }

  // Counting ticks, rather than reading the clock, forgives a busy or sleeping device.
  var watchdog = setInterval(function () {
    if (isReady()) clearInterval(watchdog);
    else if (++quietSeconds === STALL_SECONDS) fail("stalled");
  }, 1000);

  window.addEventListener(
    "error",
    function (event) {
      var target = /** @type {Element} */ (event.target);
      if (target.tagName === "SCRIPT" || target.id === "styles") fail("download");
    },
    true
  );

  // The host may have answered with an error page that the browser went on to cache.
  part("retry").onclick = function () {
    var files = document.querySelectorAll("link[rel=modulepreload], #styles, script[src]");
    var refreshed = Array.from(files, function (file) {
      var url = file.getAttribute("href") || file.getAttribute("src");
      return fetch(String(url), { cache: "reload" }).then(function (response) {
        return response.blob();
      });
    });
    var reload = location.reload.bind(location);
    part("retry").setAttribute("disabled", "");
    setTimeout(reload, 2000);
    Promise.allSettled(refreshed).then(reload);
  };

  // Only the felt at first, so that a returning player's table comes without a flash of the title.
  var loader = /** @type {HTMLElement} */ (document.getElementById("loader"));
  loader.setAttribute("data-early", "");
  setTimeout(loader.removeAttribute.bind(loader, "data-early"), 200);

  function load() {
    if (klondike.wasm) return;
    // The largest download starts here, a round trip before download.js arrives to take it over.
    klondike.wasm = fetch(START.wasm, { cache: "no-cache" });
    START.modules.forEach(function (href) {
      add("link", { rel: "modulepreload", href: href });
    });
    add("script", { type: "module", src: START.main });
  }

  /** @param {string} tag @param {object} properties */
  function add(tag, properties) {
    document.head.append(Object.assign(document.createElement(tag), properties));
  }

  // From the offline copy everything arrives at once, and would hold up the picture of the table.
  function loadAfterFirstFrame() {
    document.addEventListener("DOMContentLoaded", function () {
      requestAnimationFrame(function () {
        setTimeout(load);
      });
    });
    setTimeout(load, 1000); // a hidden tab has no frames, and styles may hang
  }

  function isFromOfflineCopy() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch (_noServiceWorkers) {
      return false;
    }
  }

  window.klondike = /** @type {Klondike} */ ({ advance: advance, fail: fail });
  part("retry").textContent = texts.retry;
  advance(0, "loading");
  if (location.protocol === "file:") fail("disk");
  else if (!isRecent()) fail("old");
  else if (isFromOfflineCopy()) loadAfterFirstFrame();
  else load();
})();
