// Only for the repository's root, served as it is: without a network its address still leads to
// dist/, which keeps its own offline copy. The site's service worker is static/sw.js.
const root = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

root.addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  const { scope } = root.registration;
  if ((origin + pathname).replace(/\/+(index\.html)?$/, "/") !== scope) return;
  event.respondWith(fetch(event.request).catch(() => Response.redirect(`${scope}dist/${search}`)));
});
