// Keeps a copy of the site, so that it opens with no network. It never touches the API.
//
// The page comes from the network when that answers, so a visit gets the host's current release.
// A new worker takes over as soon as its copy is whole. It reloads nothing: it tells open pages its
// release, and keeps the copy before its own, since they may still want their own parts.

declare const self: ServiceWorkerGlobalScope;
/** Put before this script by the binary. `files` are all that the page links to. */
declare const SITE: { release: string; files: string[] };

/** A connection that is up but carries nothing must not keep the game from opening. */
const PATIENCE_MS = 3000;
/** A name with a hash of the file's contents, from this release or another. */
const FINGERPRINTED = /^[\w-]+\.[0-9a-f]{12}\.\w+$/;

const { scope } = self.registration;
// Sites under other paths share this origin's caches.
const PREFIX = `melonforge ${scope} `;
const COPY = PREFIX + SITE.release;

self.addEventListener("install", (event) => event.waitUntil(makeCopy().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (FINGERPRINTED.test(name)) event.respondWith(copyFirst(request));
  else if (name === "" || name === "index.html") event.respondWith(networkFirst(request, scope));
  else if (SITE.files.includes(name)) event.respondWith(networkFirst(request, name));
});

async function makeCopy(): Promise<void> {
  const [page, existed] = await Promise.all([fetch(scope, { cache: "no-cache" }), caches.has(COPY)]);
  // While a release spreads through a host's caches, its page may be another's. The browser tries again later.
  if (!page.ok || !(await page.clone().text()).includes(SITE.release)) throw new Error("the page is another release");
  try {
    const copy = await caches.open(COPY);
    await copy.addAll(SITE.files);
    // A reply that came by a redirect may not answer a navigation.
    await copy.put(scope, new Response(page.body, page));
  } catch (error) {
    if (!existed) await caches.delete(COPY);
    throw error;
  }
}

async function takeOver(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== COPY);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
  for (const page of await self.clients.matchAll()) page.postMessage(SITE.release);
}

async function copyFirst(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function networkFirst(request: Request, key: string): Promise<Response> {
  const kept = await caches.match(key, { cacheName: COPY, ignoreVary: true });
  if (!kept) return fetch(request);
  const silence = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  // A proxy answers 502 for a server that is down.
  const reply = fetch(request).then((reply) => (reply.status >= 500 ? kept : reply));
  return Promise.race([reply.catch(() => kept), silence]);
}
