// Keeps one export of a game in the browser's cache, so that it plays offline.

/** The export writes this line before the code. */
declare const EXPORT: {
    version: string;
    /** The digest of each file, by its address. */
    files: Record<string, string>;
};

const worker = self as unknown as ServiceWorkerGlobalScope;
const page = "index.html";
/** Other games may share the host. */
const cachePrefix = `creel ${worker.registration.scope} `;
const cacheName = cachePrefix + EXPORT.version;
const patienceMs = 3000;

/** It fails if an upload is half done, and the earlier export then stays. */
async function install(): Promise<void> {
    const files = await Promise.all(
        Object.entries(EXPORT.files).map(async ([address, digest]) => {
            // Hosts add to a page, and may shrink a picture.
            const integrity = address === page || address.includes(".png") ? "" : digest;
            const response = await fetch(address, { cache: "no-cache", integrity });
            if (!response.ok) {
                throw new Error(`${address}: ${response.status}`);
            }
            // A new response, since one that was redirected cannot open a page.
            return [address, new Response(await response.blob(), { headers: response.headers })] as const;
        }),
    );
    const cache = await caches.open(cacheName);
    await Promise.all(files.map(([address, response]) => cache.put(address, response)));
    await worker.skipWaiting();
}

async function activate(): Promise<void> {
    const earlier = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
    await Promise.all(earlier.map((name) => caches.delete(name)));
    await worker.clients.claim();
}

/** The host's, if it answers soon, so that a new export shows at the first visit. */
async function latestPage(request: Request): Promise<Response> {
    const fresh = fetch(request, { cache: "no-cache" });
    const kept = await caches.match(page, { cacheName });
    if (!kept) {
        return fresh;
    }
    return Promise.race([
        fresh.then(
            (response) => (response.status < 500 ? response : kept),
            () => kept,
        ),
        new Promise<Response>((resolve) => setTimeout(resolve, patienceMs, kept)),
    ]);
}

worker.addEventListener("install", (event) => {
    event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
    event.waitUntil(activate());
});

worker.addEventListener("fetch", (event) => {
    const { request } = event;
    const address = request.url.slice(worker.registration.scope.length);
    if (request.mode === "navigate" && ["", page].includes(address.split(/[?#]/)[0])) {
        event.respondWith(latestPage(request));
    } else if (request.url.startsWith(worker.registration.scope) && Object.hasOwn(EXPORT.files, address)) {
        event.respondWith(caches.match(request, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(request)));
    }
});
