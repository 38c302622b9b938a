// Runs only in the repository's own index.html: go on to the built site, or say how to get one.
(async () => {
  const root = document.documentElement;
  try {
    // A host that answers every address with this page must not send us round in circles.
    const page = await (await fetch("dist/index.html", { cache: "no-cache" })).text();
    if (page.includes('type="py"')) {
      await navigator.serviceWorker?.register("sw.js").catch(() => {});
      location.replace(`dist/${location.search}${location.hash}`);
      return;
    }
  } catch {
    // Opened from disk.
  }
  root.dataset.state = "error";
})();
