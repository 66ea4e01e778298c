// Keeps one whole version of the site for offline play. Above this, the builder puts `version`;
// `files`, which has each address's digest; and `languages`, which has each language file's tag.
/* global version, files, languages */

const { scope } = self.registration;
// Several sites may share an origin, and so its caches.
const cachePrefix = `curbcut ${scope} `;
const cacheName = cachePrefix + version;
/** A network that is there but does not answer must not keep the player waiting. */
const longestRenewal = 1000;
/** The files that carry their version, so that a page refuses a mix of them by itself. */
const stamped = /(^|\/)(game\.js|game\.wasm)?$/;

/** Fetching it fails unless the file is of this version. */
function requestFor(path) {
  return new Request(scope + path, { integrity: files[path], cache: "no-cache" });
}

/** A language is kept once it has been used, with this version or with another. */
async function wantedFiles(newLanguage) {
  const used = new Set([undefined, newLanguage]);
  for (const name of (await caches.keys()).filter((name) => name.startsWith(cachePrefix))) {
    for (const { url } of await (await caches.open(name)).keys()) {
      used.add(languages[url.slice(scope.length)]);
    }
  }
  return Object.keys(files).filter((path) => used.has(languages[path]));
}

// A file that is missing, or is of another version, fails the whole install.
async function install() {
  await (await caches.open(cacheName)).addAll((await wantedFiles()).map(requestFor));
}

async function missingFiles(newLanguage) {
  const stored = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return (await wantedFiles(newLanguage)).filter((path) => !stored.has(requestFor(path).url));
}

/** The browser, or another app on this origin, may delete any of the files at any time. */
async function repair(newLanguage) {
  const [cache, missing] = [await caches.open(cacheName), await missingFiles(newLanguage)];
  await Promise.allSettled(missing.map((path) => cache.add(requestFor(path))));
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
  const isWhole = (await missingFiles()).length === 0;
  if (isAlone && isWhole) return self.skipWaiting();
  page.postMessage("not yet");
  await repair();
}

async function answer(request, path) {
  const stored = await caches.match(scope + path, { cacheName, ignoreVary: true }).catch(() => {});
  if (stored) return stored;
  if (!stamped.test(path)) return fetch(requestFor(path));
  // The site has moved on, so this copy can never be whole again. Without it, the page gets all of
  // the new version.
  if (await isSuperseded().catch(() => false)) await caches.delete(cacheName);
  return fetch(request);
}

async function isSuperseded() {
  const latest = await (await fetch(location.href, { cache: "no-cache" })).text();
  return latest.startsWith("const version") && !latest.includes(version);
}

/** A file with no digest is one that the site's owner may edit, so the network comes first. */
async function answerAfresh(request, path) {
  const cache = await caches.open(cacheName);
  const renewal = cache.add(requestFor(path)).catch(() => {});
  await Promise.race([renewal, new Promise((resolve) => setTimeout(resolve, longestRenewal))]);
  return answer(request, path);
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(activate());
self.onmessage = (event) =>
  event.waitUntil(
    event.data === "take over" ? takeOverIfAlone(event.source) : repair(event.data.language),
  );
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
