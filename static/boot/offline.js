// The page's side of the service worker: html[data-offline], html[data-update] and update().
import { received } from "./download.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;
const ASK_AGAIN_MS = 10 * 1000;
const root = document.documentElement;
const SCOPE = new URL(".", location.href);
const RELEASE = document.querySelector("meta[name=release]")?.getAttribute("content");

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** A worker took control while this page was open. */
let claimed = false;
let checks = 0;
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
      claimed = true;
      settleControl();
      review();
    });
    // Another site, higher up on this origin, may have a worker too.
    const known = (await workers.getRegistrations()).find(({ scope }) => scope === SCOPE.href);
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
  checks++;
  try {
    await handOverDownloads();
    const current = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    follow(current);
    if (!current.installing) await current.update();
  } catch {
    // No network, or no permission: the review tells what that leaves us with.
  }
  checks--;
  review();
}

/** Spares the worker a second download, whatever the host's cache headers. It verifies them. */
async function handOverDownloads() {
  if (root.dataset.state !== "ready" || received.size === 0) return;
  const downloads = [...received];
  received.clear();
  const cache = await caches.open(`klondike:${SCOPE.pathname}`);
  await Promise.allSettled(downloads.map(([url, response]) => cache.put(url, response)));
}

/** @param {ServiceWorkerRegistration} current */
function follow(current) {
  registration = current;
  current.onupdatefound = () => follow(current);
  for (const worker of [current.installing, current.waiting, current.active]) {
    if (worker) worker.onstatechange = review;
  }
  review();
}

/**
 * "offer" is about the worker's own release, "status" about the one that is being served, and
 * "take over" makes the first into the second.
 * @param {ServiceWorker | null | undefined} worker
 * @param {"offer" | "status" | "take over"} type
 * @returns {Promise<{release: string, complete: boolean} | undefined>}
 */
async function ask(worker, type, switched = false) {
  if (!worker) return undefined;
  const { port1, port2 } = new MessageChannel();
  const turn = reviews;
  const verify = root.dataset.state === "error";
  worker.postMessage({ type, release: RELEASE, verify, switched }, [port2]);
  // A browser may stop a worker at any moment, and the question is then lost.
  const again = setTimeout(review, ASK_AGAIN_MS);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      clearTimeout(again);
      // An incomplete copy answers twice: at once, and after trying to mend itself.
      if (!data.mending) resolve(data);
      else if (turn === reviews) show("pending");
    };
  });
}

/** Works out both attributes afresh. Reviews overlap; only the latest may show anything. */
async function review() {
  const turn = ++reviews;
  const next = registration?.active && registration.waiting;
  const offer = await ask(next, "offer");
  // This page is of the waiting release when it has switched, or came from the network.
  const switched = offer?.release === RELEASE;
  if (switched && offer?.complete) await ask(next, "take over");
  if (turn !== reviews) return;
  const served = await ask(registration?.active, "status", switched);
  if (turn !== reviews) return;

  // The host can also have moved on between this page and the very first worker.
  const outdated = offer
    ? offer.complete && !switched
    : claimed && served?.complete && served.release !== RELEASE;
  if (served?.complete && (served.release === RELEASE || outdated)) show("ready");
  else show(checks > 0 || isOnItsWay() ? "pending" : "unavailable");

  if (outdated) root.dataset.update = "ready";
  else delete root.dataset.update;
  // Before the table is playable there is no game to disturb.
  if (outdated && root.dataset.state !== "ready") update();
}

/** The very first worker also waits for a moment, between installing and becoming active. */
function isOnItsWay() {
  return registration?.installing || (registration?.waiting && !registration.active);
}

async function update() {
  const served = await ask(registration?.waiting, "take over");
  // With no room for the note, a reload would only bring this release back, again and again.
  if (served?.release !== RELEASE) location.reload();
}
