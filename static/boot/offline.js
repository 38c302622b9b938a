// The page's side of the service worker: html[data-offline], html[data-update] and update().
import { received } from "./download.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;
const root = document.documentElement;
const RELEASE = document.querySelector("meta[name=release]")?.getAttribute("content");

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** Another worker took over while this page was open. */
let takenOver = false;
let switching = false;
let reviews = 0;
let settleControl = () => {};

export async function keepOffline() {
  klondike.update = update;
  klondike.controlled = new Promise((resolve) => {
    settleControl = resolve;
  });
  try {
    const workers = navigator.serviceWorker;
    if (workers.controller) settleControl();
    workers.addEventListener("controllerchange", () => {
      takenOver = true;
      settleControl();
      if (switching) location.reload();
      else review();
    });
    // Before the first move there is no game to disturb.
    const known = await workers.getRegistration();
    if (known?.waiting && workers.controller) follow(known);
    await loaded();
    // Registering can wait long for the browser's own update check, on a hanging line for ever.
    if (known?.active) follow(known);
    check();
    setInterval(check, CHECK_EVERY_MS);
    addEventListener("online", check);
    document.addEventListener("visibilitychange", () => document.hidden || check());
  } catch {
    // Plain HTTP has no navigator.serviceWorker, and blocked storage makes it throw.
    received.clear();
    show("unavailable");
  }
}

/** Resolves when the start has succeeded or failed: until then it needs all of the line. */
function loaded() {
  return new Promise((resolve) => {
    const look = () => root.dataset.state !== "loading" && resolve(undefined);
    new MutationObserver(look).observe(root, { attributeFilter: ["data-state"] });
    look();
  });
}

/** @param {"pending" | "ready" | "unavailable"} state */
function show(state) {
  root.dataset.offline = state;
  if (state === "unavailable") settleControl();
}

/** Registers if need be (the browser may have dropped it all), and looks for a new release. */
async function check() {
  try {
    await handOverDownloads();
    const current = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    follow(current);
    if (!current.installing) await current.update();
  } catch {
    await review();
  }
}

/** Spares the worker a second download, whatever the host's cache headers. It verifies them. */
async function handOverDownloads() {
  if (root.dataset.state !== "ready" || received.size === 0) return;
  const downloads = [...received];
  received.clear();
  const cache = await caches.open(`klondike:${new URL(".", location.href).pathname}`);
  await Promise.allSettled(downloads.map(([url, response]) => cache.put(url, response)));
}

/** @param {ServiceWorkerRegistration} current */
function follow(current) {
  registration = current;
  current.onupdatefound = () => follow(current);
  for (const worker of [current.installing, current.waiting, current.active]) {
    if (worker) worker.onstatechange = review;
  }
  return review();
}

/**
 * @param {ServiceWorker | null | undefined} worker
 * @returns {Promise<{release: string, complete: boolean} | undefined>}
 */
async function ask(worker) {
  if (!worker) return undefined;
  const { port1, port2 } = new MessageChannel();
  const failed = root.dataset.state === "error";
  worker.postMessage({ type: "status", release: RELEASE, verify: failed }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      // An incomplete copy answers twice: at once, and after trying to mend itself.
      if (data.mending) show("pending");
      else resolve(data);
    };
  });
}

async function review() {
  const turn = ++reviews;
  const next = registration?.waiting;
  const [active, waiting] = await Promise.all([ask(registration?.active), ask(next)]);
  if (turn !== reviews) return;
  // A page that came from the network can be ahead of its worker.
  const catchingUp = waiting !== undefined && waiting.release === RELEASE;
  if (catchingUp) next?.postMessage({ type: "take over" });
  const outdated = takenOver && active?.complete && active.release !== RELEASE;

  if (outdated || (active?.complete && active.release === RELEASE)) show("ready");
  else show(catchingUp || registration?.installing ? "pending" : "unavailable");

  if (outdated || (waiting?.complete && !catchingUp)) {
    root.dataset.update = "ready";
    if (root.dataset.state !== "ready") update();
  } else delete root.dataset.update;
}

async function update() {
  switching = true;
  if (registration?.waiting) registration.waiting.postMessage({ type: "take over" });
  else location.reload();
}
