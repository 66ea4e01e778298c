// Keeps one whole version of the site for offline play. The builder puts `version` and `files`,
// which has each address's digest, above this.
/* global version, files */

const { scope } = self.registration;
// Several sites may share an origin, and so its caches.
const cachePrefix = `curbcut ${scope} `;
const cacheName = cachePrefix + version;
/** A network that is there but does not answer must not keep the player waiting. */
const longestRenewal = 1000;

// A file that is missing, or is of another version, fails the whole install.
async function install() {
  const requests = Object.entries(files).map(
    ([path, integrity]) => new Request(scope + path, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function activate() {
  await self.clients.claim();
  // One of the other caches would be the next version's.
  if (self.registration.installing || self.registration.waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
}

/** Another tab may be in a round, and still need the old version's files. */
async function takeOverIfAlone(page) {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.every(({ id, url }) => id === page.id || !url.startsWith(scope));
  return isAlone ? self.skipWaiting() : page.postMessage("not yet");
}

async function answer(request, path) {
  return (await caches.match(scope + path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** A file with no digest is one that the site's owner may edit, so the network comes first. */
async function answerAfresh(request, path) {
  const cache = await caches.open(cacheName);
  const renewal = cache.add(new Request(scope + path, { cache: "no-cache" })).catch(() => {});
  await Promise.race([renewal, new Promise((resolve) => setTimeout(resolve, longestRenewal))]);
  return answer(request, path);
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(activate());
self.onmessage = (event) => event.waitUntil(takeOverIfAlone(event.source));
self.onfetch = (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = decodeURI(address.slice(scope.length)).replace(/(^|\/)index\.html$/, "$1");
  if (Object.hasOwn(files, path)) {
    event.respondWith((files[path] ? answer : answerAfresh)(event.request, path));
  } else if (Object.hasOwn(files, `${path}/`)) {
    event.respondWith(Response.redirect(`${address}/${search}`));
  }
};
