// Starts Python, and the offline copy once the table is playable.
import { storage } from "./copy.js";
import { absolute } from "./download.js";
import { StartError } from "./failure.js";
import { importRuntime, startEarly } from "./interpreter.js";
import { keepOffline } from "./offline.js";
import { ERROR_PLUGIN } from "./release.js";
import { onPointerMove, tameTouch } from "./touch.js";
import { isShortOfMemory } from "./wasm.js";
import { watchWindow } from "./window.js";

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  if (error instanceof StartError) klondike.fail(error.kind, error.detail);
  else klondike.fail(isShortOfMemory(error) ? "memory" : "crash");
}

async function startPyScript() {
  // PyScript reads its configuration from the page as it loads.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  tameTouch();
  watchWindow();
  // A game without its styles is no game; a host may answer HTML for them without any error.
  const styles = /** @type {HTMLLinkElement} */ (document.getElementById("styles"));
  if (!styles.sheet?.cssRules.length) throw new StartError("script", "");
  // PyScript would import its plugin by itself, but not tell us if that failed.
  const [{ hooks }] = await Promise.all(["core.js", ERROR_PLUGIN].map(importRuntime));
  // An exception in the entry script reaches nothing but this stream.
  hooks.main.onReady.add((/** @type {{io: {stderr: unknown}}} */ { io }) => {
    io.stderr = fail;
    klondike.advance(1, "starting");
  });
}

klondike.storage = storage;
klondike.onPointerMove = onPointerMove;
klondike.workerScript = absolute("worker.py");
keepOffline();
Promise.all([startEarly(), startPyScript()]).catch(fail);
