// The service worker. It saves a whole version or none of it, and serves only the version that it saved.
import { cacheNames, clientsClaim, copyResponse, setCacheNameDetails } from 'workbox-core';
import { addPlugins, getCacheKeyForURL, matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { oneFileName } from '../site/one-file-names';
import { largerFile } from '../worker/larger-files';
import { assembledOneFile } from '../worker/one-file';
import { type Entry, otherLanguageAt, savedCopyOf, saveOtherLanguages } from '../worker/other-languages';
import { isOwnWords, ownWords } from '../worker/own-words';
import { orHome, orStandIn } from '../worker/stand-ins';

/** The build writes these in front of the script. */
declare const COLDPLATE_FILES: Entry[];
declare const COLDPLATE_STAND_INS: Record<string, string>;
declare function skipWaiting(): Promise<void>;

/** A page has no integrity check, and carries its revision instead. A host may answer a missing one with any page. */
async function isRight(response: Response, url: string): Promise<boolean> {
  const { pathname } = new URL(url, location.href);
  const entry = COLDPLATE_FILES.find((each) => new URL(each.url, location.href).pathname === pathname);
  return response.ok && (!entry || 'integrity' in entry || (await response.clone().text()).includes(entry.revision));
}

setCacheNameDetails({ prefix: 'coldplate' });
addPlugins([
  { cacheWillUpdate: async ({ request, response }) => ((await isRight(response, request.url)) ? response : null) },
]);
precacheAndRoute(COLDPLATE_FILES, { ignoreURLParametersMatching: [/.*/] });
// The routes below get only what is not saved.
const pathOf = ({ pathname }: URL): string => pathname.slice(new URL('.', location.href).pathname.length);
const standIns = new Map(Object.entries(COLDPLATE_STAND_INS));
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && pathOf(url) === oneFileName,
  ({ request }) => assembledOneFile().catch(() => fetch(request)),
);
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && Boolean(largerFile(url.pathname) ?? otherLanguageAt(url.href)),
  async ({ url, request }) => {
    const { href } = new URL(largerFile(url.pathname) ?? url.pathname, url);
    const other = otherLanguageAt(href);
    return other ? ((await savedCopyOf(other)) ?? fetch(request)) : ((await matchPrecache(href)) ?? fetch(href));
  },
);
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && isOwnWords(url),
  ({ request }) => ownWords(request),
);
registerRoute(
  ({ request }) => request.mode === 'navigate',
  ({ request, url }) => {
    const standIn = standIns.get(pathOf(url).replace(/\.(pdf|html)$/, ''));
    return standIn ? orStandIn(request, standIn) : orHome(request);
  },
);
clientsClaim();

const keyOf = ({ url }: Entry): string => getCacheKeyForURL(url) as string;

async function missing(cache: Cache): Promise<Entry[]> {
  const held = new Set((await cache.keys()).map(({ url }) => url));
  return COLDPLATE_FILES.filter((entry) => !held.has(keyOf(entry)));
}

async function mend(cache: Cache): Promise<void> {
  for (const entry of await missing(cache)) {
    const response = await fetch(entry.url, { cache: 'reload', integrity: entry.integrity ?? '' });
    if (!(await isRight(response, entry.url))) return;
    await cache.put(keyOf(entry), response.redirected ? await copyResponse(response) : response);
  }
}

async function answer({ data, ports }: MessageEvent): Promise<void> {
  if (data === 'take-over') return skipWaiting();
  const cache = await caches.open(cacheNames.precache);
  if (data === 'mend') await mend(cache).catch(() => undefined);
  if (data === 'languages') await saveOtherLanguages().catch(() => undefined);
  ports[0]?.postMessage({ missing: (await missing(cache)).length });
}

addEventListener('message', (event) => {
  (event as MessageEvent & { waitUntil(work: Promise<void>): void }).waitUntil(answer(event));
});
