// Fetches the large files side by side, with progress, and hands each to whoever asks for it next.
// Left alone, Pyodide and PyScript fetch them one after another and hang on a wrong answer.
import { DOWNLOADS } from "./release.js";

export class DownloadError extends Error {}

/** @param {string} path */
export const absolute = (path) => new URL(path, import.meta.url).href;

/** @type {Map<string, Promise<Response>>} */
const unclaimed = new Map();

/** What came over the network, for the offline copy. @type {Map<string, Response>} */
export const received = new Map();

/**
 * Resolves when all the files are in, whole; rejects with a DownloadError.
 * @param {(fraction: number) => void} report
 */
export async function downloadAll(report) {
  const files = Object.values(DOWNLOADS);
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    done += bytes;
    report(Math.min(done / total, 1));
  };
  const arrivals = files.map(({ path, size }) => download(absolute(path), size, count));
  interceptFetch();
  try {
    await Promise.all(arrivals);
  } catch (cause) {
    throw new DownloadError("A download failed", { cause });
  }
}

/** @param {string} url @param {number} size @param {(bytes: number) => void} count */
async function download(url, size, count) {
  const early = url.endsWith(".wasm") && globalThis.klondike?.wasm;
  // Revalidate: an error page that was cached under this address would fail every reload.
  const answer = early || fetch(url, { cache: "no-cache" });
  const usable = answer.then((response) => prepare(url, response.clone()));
  unclaimed.set(url, usable);
  await usable;
  const response = await answer;
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  if (response.headers.has("Klondike-Verified")) {
    count(size);
    response.body?.cancel();
    return;
  }
  if (globalThis.document) received.set(url, response.clone());
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    length += chunk.value.length;
    count(chunk.value.length);
  }
  if (length !== size) throw new Error(`${url}: ${length} bytes instead of ${size}`);
}

/** @param {string} url @param {Response} response */
async function prepare(url, response) {
  if (url.endsWith(".bin")) {
    // Gzipped by the build, since few hosts compress a zip.
    const unpacked = response.body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(await new Response(unpacked).arrayBuffer());
  }
  // Only the browser's own response gets its compiled code cached, so replace it only if we must.
  if (response.headers.get("Content-Type") === "application/wasm") return response;
  return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
}

function interceptFetch() {
  const original = globalThis.fetch;
  globalThis.fetch = (resource, options) => {
    const response = unclaimed.get(String(resource));
    if (!response) return original(resource, options);
    unclaimed.delete(String(resource));
    if (unclaimed.size === 0) globalThis.fetch = original;
    return response;
  };
}
