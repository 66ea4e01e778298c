// Stores nothing, and takes the place of any worker that a built site left at this address.

async function takeOver() {
  const prefix = `curbcut ${self.registration.scope} `;
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix));
  await Promise.all(stale.map((name) => caches.delete(name)));
  if (stale.length === 0) return;
  // These pages came from that store, so they do not follow the builds.
  for (const page of await self.clients.matchAll()) page.navigate(page.url).catch(() => {});
}

self.oninstall = () => self.skipWaiting();
self.onactivate = (event) => event.waitUntil(takeOver());
