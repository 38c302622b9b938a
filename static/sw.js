// The offline copy. A release is cached whole, each file checked against its hash, or not used.
// Files are kept under addresses that change with their content, so releases share what is
// unchanged, and a tab that still runs an older release goes on finding its own files.
//
// The build declares RELEASE, FILES (path → SHA-256) and TYPES (suffix → media type) in front.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BASE = new URL(".", location.href);
const CACHE = `klondike:${BASE.pathname}`;
const PATIENCE_MS = { page: 4000, silence: 30000 };

/** A hashed folder already makes a path unique. @param {string} path */
const keyOf = (path) => BASE + (/^\w+-\w+\//.test(path) ? path : `${path}?${FILES[path]}`);

worker.addEventListener("install", (event) => event.waitUntil(store(Object.keys(FILES))));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data.type === "take over") event.waitUntil(worker.skipWaiting());
  if (event.data.type === "status") event.waitUntil(report(event.data, event.ports[0]));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(BASE.href)) return;
  const path = url.pathname.slice(BASE.pathname.length) || "index.html";
  event.respondWith(path === "index.html" ? page(request) : file(request, path));
});

/** @param {string} key */
const cached = (key) => caches.match(key, { cacheName: CACHE }).catch(() => undefined);

/** @param {Request} request @param {string} path */
async function file(request, path) {
  return (await cached(keyOf(path))) ?? fetch(request);
}

/** @param {Request} request */
async function page(request) {
  const [copy, gaps] = await Promise.all([cached(keyOf("index.html")), missing()]);
  if (copy && gaps.length === 0) return copy;
  // The host may no longer have the files of this release, so prefer the host's page.
  const fresh = fetch(request);
  if (!copy) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS.page, copy));
  const usable = fresh.then((response) => (response.status < 400 ? response : copy));
  return Promise.race([usable.catch(() => copy), late]);
}

async function missing() {
  const keys = await caches
    .open(CACHE)
    .then((cache) => cache.keys())
    .catch(() => []);
  const present = new Set(keys.map((request) => request.url));
  return Object.keys(FILES).filter((path) => !present.has(keyOf(path)));
}

/** @param {{release: string, verify: boolean}} asker @param {MessagePort} port */
async function report(asker, port) {
  const suspect = asker.verify ? Object.keys(FILES) : await missing();
  const ours = asker.release === RELEASE;
  if (suspect.length > 0) {
    if (ours) port.postMessage({ mending: true });
    await store(suspect).catch(() => {});
  }
  const complete = (await missing()).length === 0;
  const { installing, waiting } = worker.registration;
  if (ours && complete && !installing && !waiting) {
    // After a forced reload the page has no controller.
    await worker.clients.claim().catch(() => {});
    await sweep().catch(() => {});
  }
  port.postMessage({ release: RELEASE, complete });
}

/** Rejects unless all of these end up in the cache; the ones that did are kept for the next try.
 * @param {string[]} paths */
async function store(paths) {
  const cache = await caches.open(CACHE);
  const results = await Promise.allSettled(paths.map((path) => storeOne(cache, path)));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** @param {Cache} cache @param {string} path */
async function storeOne(cache, path) {
  const key = keyOf(path);
  const kept = await cache.match(key);
  let copy = kept && (await verified(path, kept).catch(() => undefined));
  if (copy && kept?.headers.has("Klondike-Verified")) return;
  if (kept && !copy) await cache.delete(key);
  copy ??= await download(path, "force-cache").catch(() => download(path, "reload"));
  await cache.put(key, copy);
}

/** Gives up on a silent line: an install that hangs would block every later one.
 * @param {string} path @param {RequestCache} cache */
async function download(path, cache) {
  const abort = new AbortController();
  let timer = 0;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(), PATIENCE_MS.silence);
  };
  try {
    heard();
    const url = BASE + (path === "index.html" ? "" : path);
    const response = await fetch(url, { cache, signal: abort.signal });
    if (!response.ok) throw new Error(`${path}: status ${response.status}`);
    const watch = new TransformStream({
      transform(chunk, stream) {
        heard();
        stream.enqueue(chunk);
      },
    });
    return await verified(path, new Response(response.body?.pipeThrough(watch)));
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} path @param {Response} response */
async function verified(path, response) {
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // Some hosts add a script to every page, so a page only has to be of this release.
  const right =
    path === "index.html"
      ? new TextDecoder().decode(bytes).includes(RELEASE)
      : hash === FILES[path];
  if (!right) throw new Error(`${path} is not the file of release ${RELEASE}`);
  const type = TYPES[path.slice(path.lastIndexOf("."))];
  return new Response(bytes, { headers: { "Content-Type": type, "Klondike-Verified": "1" } });
}

/** Deletes the files of other releases, unless another tab or a coming release may need them. */
async function sweep() {
  const cache = await caches.open(CACHE);
  const keys = await cache.keys();
  const tabs = await worker.clients.matchAll({ type: "window" });
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const needed = new Set(Object.keys(FILES).map(keyOf));
  await Promise.all(keys.filter((key) => !needed.has(key.url)).map((key) => cache.delete(key)));
}
