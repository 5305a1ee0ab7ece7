// scripts/seal-release copies this file to the top of the site, after the RELEASE and FILES of the build.

/**
 * @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void }} WorkerEvent
 * @typedef {object} Scope
 * @property {string} RELEASE
 * @property {string[]} FILES
 * @property {{ scope: string }} registration
 * @property {{ claim(): Promise<void> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));

/** Other sites, and other copies of this one, may share the origin. */
const prefix = `upfour ${worker.registration.scope} `;
const cacheName = prefix + worker.RELEASE;

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(worker.FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
