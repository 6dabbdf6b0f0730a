// The service worker. It keeps one whole build of the page and serves that first, since a weak signal is slower than
// none. A new build has a new VERSION, so the browser fetches it in the background for the next load.

/** The build fills these in. */
declare const FILES: string[];
declare const VERSION: string;

/** TypeScript's types for a worker clash with the DOM's, so this is the little that is used. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

// Other pages of the same host share its caches.
const FAMILY = `mahjong-scoring ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function keepThisBuild(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await self.skipWaiting();
}

async function dropOtherBuilds(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepThisBuild()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
