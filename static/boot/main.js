// Starts Python, and the offline copy once the table is playable.
import { absolute, DownloadError } from "./download.js";
import { importRuntime, startEarly } from "./interpreter.js";
import { keepOffline } from "./offline.js";
import { ERROR_PLUGIN } from "./release.js";

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  klondike.fail(error instanceof DownloadError ? "download" : "crash");
}

async function startPyScript() {
  // PyScript reads its configuration from the page as it loads.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  // A game without its styles is no game; a host may answer HTML for them without any error.
  const styles = /** @type {HTMLLinkElement} */ (document.getElementById("styles"));
  if (!styles.sheet?.cssRules.length) throw new DownloadError("The styles did not load");
  // PyScript would import its plugin by itself, but not tell us if that failed.
  const [{ hooks }] = await Promise.all(["core.js", ERROR_PLUGIN].map(importRuntime));
  // An exception in the entry script reaches nothing but this stream.
  hooks.main.onReady.add((/** @type {{io: {stderr: unknown}}} */ { io }) => {
    io.stderr = fail;
    klondike.advance(1, "starting");
  });
}

klondike.workerScript = absolute("worker.py");
keepOffline();
Promise.all([startEarly(), startPyScript()]).catch(fail);
