// A second copy of what the game stores, in IndexedDB. A killed browser loses up to a minute of
// localStorage, but always the end of it. So each batch of copies has a number, which localStorage
// gets too: a copy with a higher number is a write that was lost, and any other is never used.
// That is why nothing comes back that was changed or erased since, by whichever release.

const PREFIX = "klondike:";
const LAST_BATCH = `${PREFIX}copied`;
const ERASED = `${PREFIX}erased`; // see game/storage/erasing.py
const TEXTS = "texts";
const BATCH_MS = 250;
const KEPT_MS = 60 * 60 * 1000; // by then localStorage is on the disk

/** @typedef {{key: string, text: string, batch: number}} Copy */

/** @type {Set<string>} */
const changed = new Set();
/** @type {IDBDatabase | undefined} */
let database;
let lastBatch = 0;
let timeout = 0;
/** @type {Copy[] | undefined} */
let lost;
/** @type {((textsByName: string) => void) | undefined} */
let takeIn;
/** Nothing is written until the game has had what was lost. */
let isTakenIn = false;

/** @type {Klondike["storage"]} */
export const storage = {
  put(key, text) {
    localStorage.setItem(key, text);
    note(key);
  },
  remove(key) {
    localStorage.removeItem(key);
    note(key);
  },
  onLost(callback) {
    takeIn = callback;
    handOver();
  },
};

// This runs before interpreter.js hides IndexedDB. Nothing waits for it, as it may never answer.
try {
  open(indexedDB);
  for (const kind of ["pagehide", "visibilitychange"]) addEventListener(kind, write);
} catch {
  // Storage is blocked, and the game plays on without.
}

/** @param {IDBFactory} factory */
function open(factory) {
  const request = factory.open("klondike");
  request.onupgradeneeded = () => request.result.createObjectStore(TEXTS, { keyPath: "key" });
  request.onerror = (event) => event.preventDefault();
  request.onsuccess = () => {
    const opened = request.result;
    opened.onversionchange = () => opened.close(); // never stand in a later release's way
    opened.onclose = () => open(factory); // Safari drops the connection of a page that sleeps
    database = opened;
    if (lost) write();
    else attempt(() => read(opened));
  };
}

/** @param {IDBDatabase} opened */
function read(opened) {
  const texts = opened.transaction(TEXTS, "readwrite").objectStore(TEXTS);
  const request = texts.getAll();
  request.onsuccess = () =>
    attempt(() => {
      /** @type {Copy[]} */
      const copies = request.result;
      const stored = storedBatch();
      lastBatch = Math.max(0, ...copies.map(({ batch }) => batch));
      lost = copies.filter(({ batch }) => batch > stored);
      for (const { key, batch } of copies) if (batch < stored - KEPT_MS) texts.delete(key);
      handOver();
    });
}

function handOver() {
  if (!lost || !takeIn || isTakenIn) return;
  if (lost.length) {
    const entries = lost.map(({ key, text }) => [key.slice(PREFIX.length), text]);
    takeIn(JSON.stringify(Object.fromEntries(entries)));
    changed.add(ERASED); // so that there is a batch, whose number says that these are in
  }
  isTakenIn = true;
  writeSoon();
}

/** @param {string} key */
function note(key) {
  changed.add(key);
  if (document.hidden) queueMicrotask(write);
  else writeSoon();
}

/** Later than the move, whose first frame is not kept waiting. */
function writeSoon() {
  timeout ||= window.setTimeout(write, BATCH_MS);
}

function write() {
  clearTimeout(timeout);
  timeout = 0;
  if (!isTakenIn || !changed.size) return;
  attempt(() => {
    const transaction = database?.transaction(TEXTS, "readwrite", { durability: "strict" });
    const batch = Math.max(Date.now(), storedBatch() + 1, lastBatch + 1);
    lastBatch = batch;
    attempt(() => localStorage.setItem(LAST_BATCH, String(batch)));
    for (const key of changed.add(ERASED)) {
      transaction?.objectStore(TEXTS).put({ key, text: localStorage.getItem(key) ?? "", batch });
    }
    changed.clear();
    transaction?.commit();
  });
}

function storedBatch() {
  return Number(localStorage.getItem(LAST_BATCH)) || 0;
}

/** @param {() => void} action */
function attempt(action) {
  try {
    action();
  } catch {
    // Full, blocked or closed. It is only a copy.
  }
}
