// The service worker, which keeps one whole release of the site.
// It never skips waiting: a release's files are kept until the last tab that may ask for them has closed.
export {};

declare const self: ServiceWorkerGlobalScope;
/** Each file's digest, by its path. The build fills in both. */
declare const RELEASE_FILES: Record<string, string>;
declare const RELEASE_NAME: string;

const patienceMs = 2000;
const { scope } = self.registration;
// Copies of the site under other paths share the origin's caches.
const cachePrefix = `scalecalc ${scope} `;
const cacheName = cachePrefix + RELEASE_NAME;

// All or nothing: the digests refuse a server that is halfway between two releases.
async function keepRelease(): Promise<void> {
  const requests = Object.entries(RELEASE_FILES).map(
    ([path, integrity]) => new Request(scope + path, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

// Caches are listed oldest first, and a later one may belong to a release that is still installing.
async function dropOlderReleases(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(names.slice(0, names.indexOf(cacheName)).map((name) => caches.delete(name)));
}

// A hashed name means the same bytes in every release, so any cache may answer.
async function keptOrFetched(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

// The server is asked first, so that a reload shows a new release. A slow or failing one is not waited for.
async function fetchedOrKept(request: Request, path: string): Promise<Response> {
  const kept = await caches.match(scope + path, { cacheName, ignoreVary: true });
  if (!kept) return fetch(request);
  // A response that came by a redirect may not answer a navigation, but its copy may.
  const copy = new Response(kept.body, kept);
  const fetched = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 500 ? response : copy),
    () => copy,
  );
  return Promise.race([fetched, new Promise<Response>((resolve) => setTimeout(resolve, patienceMs, copy))]);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases().then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url
    .slice(scope.length)
    .replace(/[?#].*/, "")
    .replace(/(^|\/)$/, "$1index.html");
  event.respondWith(path.startsWith("assets/") ? keptOrFetched(request) : fetchedOrKept(request, path));
});
