// scripts/seal-release puts a line before this one, with the RELEASE and the checksum of each of its FILES.

/**
 * @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void }} WorkerEvent
 * @typedef {object} Scope
 * @property {string} RELEASE
 * @property {Record<string, string>} FILES
 * @property {{ scope: string }} registration
 * @property {{ claim(): Promise<void> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));

const { scope } = worker.registration;
/** Other sites, and other copies of this one, may share the origin. */
const prefix = `upfour ${scope} `;
const cacheName = prefix + worker.RELEASE;
const PAGE = "index.html";

/** @param {string} file It fails unless the host has exactly this release's file. */
async function download(file) {
  /** @param {string} address */
  async function from(address) {
    const response = await fetch(address, { cache: "no-cache", integrity: worker.FILES[file] });
    // A copy, because a response that was redirected cannot answer a navigation.
    return new Response(await response.blob(), {
      headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
    });
  }
  // Some hosts give the page only by its name, and some only as the folder.
  return file === PAGE ? from(file).catch(() => from("./")) : from(file);
}

/** Fetches what the cache lacks, and keeps it only if all of it came. */
async function fillCache() {
  /** @param {string} file */
  const fetchIfMissing = async (file) =>
    (await caches.match(file, { cacheName })) ? [] : [{ file, response: await download(file) }];
  const missing = (await Promise.all(Object.keys(worker.FILES).map(fetchIfMissing))).flat();
  const cache = await caches.open(cacheName);
  await Promise.all(missing.map(({ file, response }) => cache.put(file, response)));
}

const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);

async function activate() {
  // A page of the last release may be open still, and fetch its own parts.
  await Promise.all((await olderCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {WorkerEvent} event */
async function respond(event) {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "").slice(scope.length);
  const file = path === "" || path === "index" ? PAGE : path;
  // Another app on this origin may have cleared the cache.
  if (file === PAGE) event.waitUntil(fillCache().catch(() => {}));
  // The parts of the last release have other names, and the host has them no more.
  const name = file in worker.FILES || !/\.(js|wasm)$/.test(file) ? cacheName : (await olderCaches()).at(-1);
  return (await caches.match(file, { cacheName: name ?? cacheName }).catch(() => {})) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope))
    event.respondWith(respond(event));
});
